add_library(data_tool_types STATIC types.hpp)
target_link_libraries(data_tool_types PUBLIC runtime_test_types)
reflgen_enable_warnings(data_tool_types)
reflgen_add(data_tool_types)

reflgen_add_tool(test-data data_tool_types MAIN main.cpp)
reflgen_enable_warnings(test-data)

# A unittest script that drives the data tool `tool`.
function(reflgen_add_tool_test name script tool)
  set(generator "${REFLGEN_EXECUTABLE}")
  if(NOT generator)
    set(generator $<TARGET_FILE:reflgen>)
  endif()
  set(environment
    "DATA_TOOL=$<TARGET_FILE:${tool}>"
    "REFLGEN=${generator}"
    "PYTHONPATH=${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  add_test(NAME ${name} COMMAND "${REFLGEN_PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/${script}")
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}" SKIP_RETURN_CODE 77)
endfunction()

reflgen_add_tool_test(data_tool_commands commands_test.py test-data)
reflgen_add_tool_test(data_tool_schema schema_test.py test-data)

reflgen_add_tool(word-data runtime_word_types)
reflgen_add_tool_test(data_tool_words words_test.py word-data)

reflgen_add_tool(asset-data runtime_edit_types)
target_link_libraries(asset-data PRIVATE $<TARGET_NAME_IF_EXISTS:reflgen_yaml>)
reflgen_add_tool_test(data_tool_merge merge_test.py asset-data)
