cmake_minimum_required(VERSION 3.25)
project(scan CXX)

find_package(ReflGen REQUIRED)
add_library(list_types OBJECT list_types.cpp)
target_link_libraries(list_types PRIVATE ReflGen::runtime)

add_definitions(-mavx2)
add_executable(game job.h
  actor.h tools.h              # tools.h changes what build.h defines
  special.h with_storage.h     # the first specializes a template that the second uses
  wrapped/base.h wrapped/sound.h wrapped/music.h
  plain.h plain.hpp ${MORE})
target_link_libraries(game PRIVATE list_types)
target_include_directories(game SYSTEM PRIVATE sdk)
target_include_directories(game PRIVATE own)
target_compile_options(game PRIVATE -fsanitize=address -fopenmp -Wp,-DFROM_WP
  "@${CMAKE_CURRENT_SOURCE_DIR}/flags.rsp" "--include=${CMAKE_CURRENT_SOURCE_DIR}/forced.h"
  "$<$<CXX_COMPILER_ID:GNU>:-mfpmath=both;-mtune=intel>")
target_link_options(game PRIVATE -fsanitize=address)
reflgen_add(game SCHEMA_LOCK game.lock)

# Its containers are not those that the runtime was compiled with.
add_executable(checked checked.h checked.cpp)
target_compile_definitions(checked PRIVATE _GLIBCXX_DEBUG)
reflgen_add(checked)

# The scan cannot know the flags of one source.
add_library(disagrees OBJECT EXCLUDE_FROM_ALL hidden.h)
set_source_files_properties("${CMAKE_BINARY_DIR}/reflgen_generated/disagrees/hidden.gen.cpp"
  PROPERTIES COMPILE_DEFINITIONS TRACE)
reflgen_add(disagrees)
