cmake_minimum_required(VERSION 3.25)
project(automoc CXX)

find_package(ReflGen REQUIRED)
find_package(Qt5 REQUIRED COMPONENTS Core)
set(CMAKE_AUTOMOC ON)
add_executable(editor main.cpp panel.h theme.h)
target_link_libraries(editor PRIVATE Qt5::Core)
reflgen_add(editor)
