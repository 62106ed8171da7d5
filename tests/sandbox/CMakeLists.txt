# The folders are those of the engine. app/ runs the program itself.
add_subdirectory(app)
add_subdirectory(hot_reload)

file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}"
  support/*pp resource/*pp function/*pp flow/*pp net/*pp editor/*pp)
reflgen_add_test(sandbox_tests ${sources} ARGUMENTS "~[vulkan]")
add_test(NAME sandbox_renderer COMMAND sandbox_tests "[vulkan]")
set_tests_properties(sandbox_renderer PROPERTIES LABELS vulkan)
find_package(PkgConfig REQUIRED)
pkg_check_modules(ENet REQUIRED IMPORTED_TARGET libenet)
target_link_libraries(sandbox_tests PRIVATE
  sandbox_game sandbox_net sandbox_render sandbox_editor PkgConfig::ENet)
target_compile_definitions(sandbox_tests PRIVATE
  SANDBOX_DATA_DIR="${SANDBOX_DATA_DIR}"
  SANDBOX_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
set_target_properties(sandbox_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 32)
reflgen_add(sandbox_tests CONFIG "${PROJECT_SOURCE_DIR}/examples/sandbox_engine/reflgen.yaml")

sandbox_add_shaders(sandbox_test_shaders "${CMAKE_CURRENT_BINARY_DIR}/shaders" function/inputs/lifted.vert)
add_dependencies(sandbox_tests sandbox_test_shaders)
target_compile_definitions(sandbox_tests PRIVATE
  SANDBOX_TEST_SHADERS_DIR="${CMAKE_CURRENT_BINARY_DIR}/shaders")

add_custom_target(update_pictures
  COMMAND "${CMAKE_COMMAND}" -E env REFLGEN_UPDATE_PICTURES=1 $<TARGET_FILE:sandbox_tests> [pictures]
  VERBATIM)
