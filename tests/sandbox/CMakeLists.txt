file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp *.hpp)
reflgen_add_test(sandbox_tests ${sources})
target_link_libraries(sandbox_tests PRIVATE sandbox_game $<TARGET_NAME_IF_EXISTS:sandbox_render>)
target_compile_definitions(sandbox_tests PRIVATE
  SANDBOX_DATA_DIR="${SANDBOX_DATA_DIR}"
  SANDBOX_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
set_target_properties(sandbox_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 32)
reflgen_add(sandbox_tests CONFIG "${PROJECT_SOURCE_DIR}/examples/sandbox_engine/reflgen.yaml")
