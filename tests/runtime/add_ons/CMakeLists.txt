reflgen_add_test(runtime_add_on_tests files_test.cpp msgpack_test.cpp toml_test.cpp yaml_test.cpp)
target_link_libraries(runtime_add_on_tests PRIVATE runtime_test_formats)
reflgen_join_sources(runtime_add_on_tests)

# It names no format, and has those that it links.
if(TARGET reflgen_tool)
  reflgen_add_tool(add_on_converter runtime_test_formats)
  add_test(NAME runtime_add_on_exchange
    COMMAND "${REFLGEN_PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/exchange_test.py" $<TARGET_FILE:add_on_converter>)
endif()
