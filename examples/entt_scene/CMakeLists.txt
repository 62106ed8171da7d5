cmake_minimum_required(VERSION 3.25)
project(entt_scene CXX)

find_package(ReflGen REQUIRED)
add_executable(entt_scene main.cpp components.h scene.h)
target_link_libraries(entt_scene PRIVATE ReflGen::entt ReflGen::lua)
reflgen_add(entt_scene)
