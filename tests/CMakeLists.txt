find_package(Catch2 REQUIRED)
# Debian's Python packages are only for the system's Python, which need not be first in PATH.
find_program(REFLGEN_PYTHON python3 HINTS /usr/bin REQUIRED)

add_library(reflgen_test_main STATIC support/catch_main.cpp)
target_link_libraries(reflgen_test_main PUBLIC Catch2::Catch2)
target_include_directories(reflgen_test_main PUBLIC .)
target_compile_features(reflgen_test_main PUBLIC cxx_std_20)
target_compile_definitions(reflgen_test_main PUBLIC REFLGEN_CATCH_VERSION=${Catch2_VERSION_MAJOR})
# Optimizing the tests' own code would triple their build time.
target_compile_options(reflgen_test_main PUBLIC $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)

# A Catch2 program that is one CTest test.
function(reflgen_add_test name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE reflgen_test_main ReflGen::runtime)
  reflgen_enable_warnings(${name})
  add_test(NAME ${name} COMMAND ${name})
endfunction()

add_subdirectory(runtime)
add_subdirectory(data_tool)
add_subdirectory(fuzz)
add_subdirectory(piccolo)
add_subdirectory(piccolo_layer)
add_subdirectory(plugins)
add_subdirectory(random_headers)
if(TARGET reflgen)
  add_subdirectory(generator)
  add_subdirectory(evolution)
  add_subdirectory(cmake)
  add_subdirectory(portability)
endif()
