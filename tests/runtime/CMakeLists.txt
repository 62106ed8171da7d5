find_package(fmt REQUIRED)
find_package(glm REQUIRED)

# A library of its own, whose types the next one uses.
add_library(runtime_test_values STATIC types/before.hpp types/older.hpp types/values.hpp)
target_include_directories(runtime_test_values PUBLIC .)
reflgen_enable_warnings(runtime_test_values)
reflgen_add(runtime_test_values)

add_library(runtime_test_types STATIC
  types/after.hpp
  types/classes.hpp
  types/engine_traits.hpp
  types/engine_users.hpp
  types/format_1.hpp
  types/graphs.hpp
  types/late.hpp
  types/methods.hpp
  types/scene.hpp
  types/shapes.hpp
  types/standard.hpp)
target_link_libraries(runtime_test_types PUBLIC runtime_test_values glm::glm)
target_compile_definitions(runtime_test_types PUBLIC WITH_CLOUD=1)
reflgen_enable_warnings(runtime_test_types)
reflgen_add(runtime_test_types)

add_library(runtime_test_formats INTERFACE)
target_link_libraries(runtime_test_formats INTERFACE runtime_test_types)
target_compile_definitions(runtime_test_formats
  INTERFACE REFLGEN_GOLDEN_DIR="${CMAKE_CURRENT_SOURCE_DIR}/golden")
if(TARGET reflgen_yaml AND TARGET reflgen_toml AND TARGET reflgen_msgpack)
  target_link_libraries(runtime_test_formats INTERFACE ReflGen::yaml ReflGen::toml ReflGen::msgpack)
  target_compile_definitions(runtime_test_formats INTERFACE REFLGEN_TEST_ADD_ONS)
  add_subdirectory(add_ons)
endif()

add_subdirectory(editing)
add_subdirectory(words)

reflgen_add_test(runtime_stored_data_tests durations_test.cpp graphs_test.cpp results_test.cpp stored_data_test.cpp)
target_sources(runtime_stored_data_tests PRIVATE other_unit.cpp)
set_property(SOURCE other_unit.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(runtime_stored_data_tests PRIVATE runtime_test_formats)
reflgen_join_sources(runtime_stored_data_tests)

reflgen_add_test(runtime_tests
  binary_bytes_test.cpp
  binary_test.cpp
  changes_test.cpp
  class_shapes_test.cpp
  containers_test.cpp
  files_test.cpp
  unknown_data_test.cpp
  keys_test.cpp
  long_text_test.cpp
  messages_test.cpp
  methods_test.cpp
  numbers_test.cpp
  patch_test.cpp
  pointers_test.cpp
  quick_paths_test.cpp
  ref_test.cpp
  reflection_test.cpp
  round_trip_test.cpp
  sharing_test.cpp
  text_test.cpp
  traits_test.cpp)
target_link_libraries(runtime_tests PRIVATE runtime_test_formats fmt::fmt-header-only)
reflgen_join_sources(runtime_tests)
target_include_directories(runtime_tests SYSTEM PRIVATE ${REFLGEN_XXHASH_INCLUDE_DIR})

# The kernel that simdjson takes on a processor that it has no other for.
add_test(NAME runtime_portable_kernel COMMAND runtime_tests [index])
set_tests_properties(runtime_portable_kernel PROPERTIES ENVIRONMENT SIMDJSON_FORCE_IMPLEMENTATION=fallback)

if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF" AND NOT CMAKE_CROSSCOMPILING)
  add_test(NAME runtime_exports COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/exports_test.sh"
    $<TARGET_FILE:reflgen_runtime> $<TARGET_FILE:reflgen_runtime_shared>)
endif()

add_test(NAME binary_specification
  COMMAND "${REFLGEN_PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/specification/specification_test.py")
