find_package(CLI11 REQUIRED)

sandbox_add_layer(sandbox_app REFLECTED
  BELOW sandbox_game sandbox_net sandbox_hot_reload sandbox_editor
  USES CLI11::CLI11 sandbox_render)
target_compile_definitions(sandbox_app PRIVATE SANDBOX_DATA_FROM_BIN="../${SANDBOX_DATA_DESTINATION}")

add_executable(reflgen-sandbox main.cpp)
target_link_libraries(reflgen-sandbox PRIVATE sandbox_app)
reflgen_enable_warnings(reflgen-sandbox)
set_target_properties(reflgen-sandbox PROPERTIES
  INSTALL_RPATH "$ORIGIN/../${CMAKE_INSTALL_LIBDIR}"
  RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/bin>")

file(MAKE_DIRECTORY "${SANDBOX_DATA_DIR}")
file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/../assets/asset" "${SANDBOX_DATA_DIR}/asset" SYMBOLIC)
if(REFLGEN_INSTALL)
  install(TARGETS reflgen-sandbox RUNTIME DESTINATION bin COMPONENT sandbox)
  install(DIRECTORY ../assets/asset ../assets/games DESTINATION ${SANDBOX_DATA_DESTINATION}
    COMPONENT sandbox PATTERN .* EXCLUDE PATTERN compile_commands.json EXCLUDE)
endif()
