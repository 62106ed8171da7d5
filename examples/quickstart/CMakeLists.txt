cmake_minimum_required(VERSION 3.25)
project(quickstart CXX)

find_package(ReflGen REQUIRED)
add_executable(quickstart main.cpp player.h)
reflgen_add(quickstart)
