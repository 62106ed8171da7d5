set(REFLGEN_EVOLUTION_SEED 1 CACHE STRING "Which random schema changes the tests make")
mark_as_advanced(REFLGEN_EVOLUTION_SEED)
find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_compile_options($<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)

set(made "${CMAKE_CURRENT_BINARY_DIR}")
add_custom_command(OUTPUT "${made}/before.hpp" "${made}/after.hpp"
  COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/make_headers.py"
    ${REFLGEN_EVOLUTION_SEED} "${made}"
  DEPENDS make_headers.py changes.py schema.py
  COMMENT "Making changed schemas from seed ${REFLGEN_EVOLUTION_SEED}"
  VERBATIM)
add_custom_target(evolution_headers DEPENDS "${made}/before.hpp" "${made}/after.hpp")

add_library(evolution_side OBJECT side.cpp)
target_link_libraries(evolution_side PUBLIC ReflGen::yaml ReflGen::toml ReflGen::msgpack)
reflgen_enable_warnings(evolution_side)

# Two programs, since the two sides give their types the same names.
foreach(side IN ITEMS before after)
  add_executable(evolution_${side} "${made}/${side}.hpp")
  target_link_libraries(evolution_${side} PRIVATE evolution_side)
  target_include_directories(evolution_${side} PRIVATE "${made}")
  add_dependencies(evolution_${side} evolution_headers)
  reflgen_add(evolution_${side})
endforeach()

add_test(NAME evolution
  COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/evolution_test.py"
    ${REFLGEN_EVOLUTION_SEED} "${made}" $<TARGET_FILE:reflgen>
    $<TARGET_FILE:evolution_before> $<TARGET_FILE:evolution_after>)
