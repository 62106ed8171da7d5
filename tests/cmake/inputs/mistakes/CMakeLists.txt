cmake_minimum_required(VERSION 3.25)
project(mistakes CXX)

find_package(ReflGen REQUIRED)
add_executable(game main.cpp)
foreach(command IN LISTS MISTAKE)
  cmake_language(EVAL CODE "${command}")
endforeach()
