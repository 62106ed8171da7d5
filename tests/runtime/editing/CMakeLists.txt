# Files that people edit and merge.
add_library(runtime_edit_types STATIC assets.hpp links.hpp)
target_include_directories(runtime_edit_types PUBLIC .)
reflgen_enable_warnings(runtime_edit_types)
reflgen_add(runtime_edit_types)

reflgen_add_test(runtime_edit_tests for_each_test.cpp links_test.cpp merge_test.cpp overrides_test.cpp rewrite_test.cpp
  changed_links.hpp)
target_link_libraries(runtime_edit_tests PRIVATE runtime_edit_types runtime_test_formats)
reflgen_add(runtime_edit_tests)
reflgen_join_sources(runtime_edit_tests)
