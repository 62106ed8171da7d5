# These run other compilers than this build's. One that is not installed skips its tests.
function(add_portability_test name script)
  add_test(NAME portability_${name}
    COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/${script}.sh" $<TARGET_FILE:ReflGen::reflgen> ${ARGN})
  set_tests_properties(portability_${name} PROPERTIES SKIP_RETURN_CODE 77)
endfunction()

find_package(fmt REQUIRED)
find_package(glm REQUIRED)
set(libraries "")
foreach(library IN ITEMS fmt::fmt-header-only glm::glm)
  get_property(folders TARGET ${library} PROPERTY INTERFACE_INCLUDE_DIRECTORIES)
  list(REMOVE_ITEM folders ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES})
  list(TRANSFORM folders PREPEND -isystem)
  list(APPEND libraries ${folders})
endforeach()

set(gcc g++-12 ${libraries})
set(clang clang++-19 -stdlib=libstdc++ ${libraries})
set(clang_libcxx clang++-19 -stdlib=libc++ -D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES ${libraries})

# The release and sanitize presets build the same code with libstdc++, exceptions and RTTI.
add_portability_test(gcc_bare generated_code ${gcc} -fno-exceptions -fno-rtti)
add_portability_test(clang_bare generated_code ${clang} -fno-exceptions -fno-rtti)
add_portability_test(clang_libcxx generated_code ${clang_libcxx})
# This library brings in the least that a header did not ask for.
add_portability_test(each_header each_header ${clang_libcxx})
add_portability_test(pointers_without_rtti pointers_without_rtti ${gcc})
