# Types from other libraries, and the words that describe other programs' files.
add_library(runtime_word_types STATIC built.hpp foreign.hpp spelled.hpp unions.hpp)
target_include_directories(runtime_word_types PUBLIC .)
target_link_libraries(runtime_word_types PUBLIC glm::glm)
reflgen_enable_warnings(runtime_word_types)
reflgen_add(runtime_word_types)

reflgen_add_test(runtime_word_tests
  accessors_test.cpp construction_test.cpp foreign_test.cpp omitting_test.cpp spelling_test.cpp
  standard_test.cpp unions_test.cpp)
target_link_libraries(runtime_word_tests PRIVATE runtime_word_types runtime_test_formats)
reflgen_join_sources(runtime_word_tests)
