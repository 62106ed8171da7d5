set(REFLGEN_RANDOM_SEED 1 CACHE STRING "Which random headers the tests make")
mark_as_advanced(REFLGEN_RANDOM_SEED)
add_compile_options($<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)

add_executable(make_headers make_headers.cpp type_maker.cpp)
target_compile_features(make_headers PRIVATE cxx_std_20)
reflgen_enable_warnings(make_headers)

set(made first.hpp second.hpp expected.cpp)
list(TRANSFORM made PREPEND "${CMAKE_CURRENT_BINARY_DIR}/")
add_custom_command(OUTPUT ${made}
  COMMAND make_headers ${REFLGEN_RANDOM_SEED} "${CMAKE_CURRENT_BINARY_DIR}"
  DEPENDS make_headers
  COMMENT "Making random headers from seed ${REFLGEN_RANDOM_SEED}"
  VERBATIM)

reflgen_add_test(random_header_tests filler.cpp random_headers_test.cpp ${made})
target_include_directories(random_header_tests PRIVATE . "${CMAKE_CURRENT_BINARY_DIR}")
reflgen_add(random_header_tests)
