find_package(nlohmann_json REQUIRED)

reflgen_add_test(piccolo_assets_test
  counts_test.cpp
  files_test.cpp
  same_values.cpp
  samples.cpp)
reflgen_join_sources(piccolo_assets_test)
target_link_libraries(piccolo_assets_test PRIVATE sandbox_function nlohmann_json::nlohmann_json)
target_compile_definitions(piccolo_assets_test PRIVATE OUTPUT_FOLDER="${CMAKE_CURRENT_BINARY_DIR}")
# The samples are not ours to ship. See samples.cpp.
set_tests_properties(piccolo_assets_test PROPERTIES SKIP_RETURN_CODE 77)

reflgen_add_tool_test(piccolo_data_tool data_tool_test.py sandbox-data)
