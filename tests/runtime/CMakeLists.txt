add_library(runtime_test_types STATIC
  types/classes.hpp
  types/engine_traits.hpp
  types/engine_users.hpp
  types/scene.hpp
  types/values.hpp)
target_include_directories(runtime_test_types PUBLIC .)
target_compile_definitions(runtime_test_types PUBLIC WITH_CLOUD=1)
reflgen_enable_warnings(runtime_test_types)
reflgen_add(runtime_test_types)

reflgen_add_test(runtime_tests
  files_test.cpp
  keys_test.cpp
  numbers_test.cpp
  pointers_test.cpp
  reflection_test.cpp
  round_trip_test.cpp
  text_test.cpp
  traits_test.cpp)
target_link_libraries(runtime_tests PRIVATE runtime_test_types)
target_precompile_headers(runtime_tests PRIVATE ../support/json_checks.hpp)
