add_compile_options($<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
find_library(REFLGEN_XXHASH_LIBRARY xxhash REQUIRED)

# A library of its own, since a name and an alias in one target cannot be the same.
add_library(fuzz_changed_types STATIC types/changed.hpp types/node.cpp types/node.hpp)
target_include_directories(fuzz_changed_types PUBLIC . ..)
target_link_libraries(fuzz_changed_types PUBLIC runtime_test_types)
reflgen_enable_warnings(fuzz_changed_types)
reflgen_add(fuzz_changed_types)

# Every build compiles all of this, so that it gets the warnings and the lint.
add_library(fuzz_targets OBJECT
  checks.cpp
  edit_targets.cpp
  entry.cpp
  envelope.cpp
  read_targets.cpp
  samples.cpp
  subjects.cpp
  types/original.hpp)
target_link_libraries(fuzz_targets PUBLIC fuzz_changed_types runtime_word_types runtime_test_formats "${REFLGEN_XXHASH_LIBRARY}")
reflgen_enable_warnings(fuzz_targets)
reflgen_add(fuzz_targets)

add_executable(make_fuzz_seeds make_seeds.cpp)
target_link_libraries(make_fuzz_seeds PRIVATE fuzz_targets)
reflgen_enable_warnings(make_fuzz_seeds)

if(NOT REFLGEN_BUILD_FUZZERS)
  return()
endif()

# These tell libFuzzer what an input covers. That slows both compiling and running, so no others do.
set_property(TARGET reflgen_runtime_objects runtime_test_types runtime_test_values fuzz_changed_types
  fuzz_targets reflgen_yaml reflgen_toml reflgen_msgpack APPEND PROPERTY COMPILE_OPTIONS -fsanitize=fuzzer-no-link)

add_executable(reflgen_fuzz)
target_link_libraries(reflgen_fuzz PRIVATE fuzz_targets)
target_link_options(reflgen_fuzz PRIVATE -fsanitize=fuzzer)
add_dependencies(reflgen_fuzz make_fuzz_seeds)

foreach(target IN ITEMS json binary sealed message yaml toml msgpack patch path)
  add_test(NAME fuzz_${target}
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/run.sh" "${CMAKE_CURRENT_BINARY_DIR}" replay ${target})
endforeach()
