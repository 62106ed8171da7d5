cmake_minimum_required(VERSION 3.25)
project(formats CXX)
find_package(ReflGen REQUIRED)

add_library(settings STATIC settings.hpp)
target_link_libraries(settings PRIVATE ReflGen::yaml ReflGen::toml)
reflgen_add(settings)

add_library(program OBJECT main.cpp)
target_link_libraries(program PUBLIC settings)
add_executable(with_static)
target_link_libraries(with_static PRIVATE program)
add_executable(with_shared)
target_link_libraries(with_shared PRIVATE ReflGen::runtime_shared program)
