reflgen_add_test(sandbox_scripts scripts_test.cpp ARGUMENTS "~[memory]")
add_test(NAME sandbox_script_memory COMMAND sandbox_scripts "[memory]")
target_link_libraries(sandbox_scripts PRIVATE sandbox_script)
target_compile_definitions(sandbox_scripts PRIVATE SANDBOX_DATA_DIR="${SANDBOX_DATA_DIR}")
set_tests_properties(sandbox_scripts sandbox_script_memory PROPERTIES ENVIRONMENT
  "XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/cache;GLIBC_TUNABLES=glibc.malloc.tcache_count=0:glibc.malloc.mxfast=0")
set_property(TEST sandbox_scripts PROPERTY LABELS compiles)
