cmake_minimum_required(VERSION 3.25)
project(foreign_json CXX)

find_package(ReflGen REQUIRED)
add_executable(foreign_json main.cpp geojson.h)
reflgen_add(foreign_json)
