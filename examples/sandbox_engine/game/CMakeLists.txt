sandbox_add_layer(sandbox_game REFLECTED BELOW sandbox_flow)

# Cooks, checks and describes the engine's files.
reflgen_add_tool(sandbox-data sandbox_game)
set_target_properties(sandbox-data PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/bin>")
