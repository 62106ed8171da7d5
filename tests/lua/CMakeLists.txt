include(../docs/blocks.cmake)
reflgen_fill_in_blocks(example example.cpp.in example.h.in)

reflgen_add_test(lua_tests ${example} lifetimes_test.cpp values_test.cpp types.hpp)
# Lua built as C comes first, whichever the sandbox links. Its errors run no destructors, so the leak
# checker sees any that we would skip.
find_package(Lua 5.4 REQUIRED)
target_link_libraries(lua_tests PRIVATE ${LUA_LIBRARIES} ReflGen::lua)
target_include_directories(lua_tests PRIVATE . "${CMAKE_CURRENT_BINARY_DIR}")
reflgen_join_sources(lua_tests)
reflgen_add(lua_tests)
