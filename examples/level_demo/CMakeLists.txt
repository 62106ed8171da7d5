cmake_minimum_required(VERSION 3.25)
project(level_demo CXX)

find_package(ReflGen REQUIRED)
add_executable(level_demo main.cpp level.h)
reflgen_add(level_demo)
