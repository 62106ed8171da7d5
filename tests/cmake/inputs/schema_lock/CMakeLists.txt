cmake_minimum_required(VERSION 3.25)
project(schema_lock CXX)

find_package(ReflGen REQUIRED)
add_library(game STATIC player.h)
reflgen_add(game SCHEMA_LOCK "löck dir/game.lock")
