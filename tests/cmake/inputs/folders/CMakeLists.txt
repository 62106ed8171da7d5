# An old version, since reflgen_add must not depend on the project's policies.
cmake_minimum_required(VERSION 3.16)
project(folders CXX)

add_executable(game list_types.cpp uses_operators.cpp)
set_property(TARGET game PROPERTY UNITY_BUILD ON)
target_link_libraries(game engine file-set header_only elsewhere)

add_subdirectory(calls_for_parent)
target_sources(game PRIVATE added_later.h also_added_later.h)

add_subdirectory(engine)
add_subdirectory(file_set)
add_subdirectory(header_only)
add_subdirectory(elsewhere)
reflgen_add(elsewhere)
