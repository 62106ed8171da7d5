reflgen_add_test(sandbox_script_tests scripts_test.cpp ARGUMENTS "~[memory]")
add_test(NAME sandbox_script_memory COMMAND sandbox_script_tests "[memory]")
target_link_libraries(sandbox_script_tests PRIVATE sandbox_hot_reload)
target_compile_definitions(sandbox_script_tests PRIVATE SANDBOX_DATA_DIR="${SANDBOX_DATA_DIR}")
set_tests_properties(sandbox_script_tests sandbox_script_memory PROPERTIES ENVIRONMENT
  "XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/cache;GLIBC_TUNABLES=glibc.malloc.tcache_count=0:glibc.malloc.mxfast=0")
set_property(TEST sandbox_script_tests PROPERTY LABELS compiles)
