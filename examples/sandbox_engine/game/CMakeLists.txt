sandbox_add_layer(sandbox_game REFLECTED BELOW sandbox_flow)

# Cooks, checks and describes the engine's files.
reflgen_add_tool(sandbox-data sandbox_game)
set_target_properties(sandbox-data PROPERTIES
  INSTALL_RPATH "$ORIGIN/../${CMAKE_INSTALL_LIBDIR}"
  RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/bin>")
if(REFLGEN_INSTALL)
  install(TARGETS sandbox-data RUNTIME DESTINATION bin COMPONENT sandbox)
endif()
