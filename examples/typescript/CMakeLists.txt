cmake_minimum_required(VERSION 3.25)
project(typescript_example CXX)

find_package(ReflGen REQUIRED)
add_library(quests STATIC quest.h)
# Also writes reflgen_generated/quests/quests.d.ts in the build folder.
reflgen_add(quests TEMPLATES templates)
