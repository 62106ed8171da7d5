cmake_minimum_required(VERSION 3.25)
project(arguments CXX)
enable_testing()

find_package(ReflGen REQUIRED)
foreach(name IN ITEMS limits made)
  add_custom_command(OUTPUT ${name}.h DEPENDS ${name}.h.in VERBATIM
    COMMAND "${CMAKE_COMMAND}" -E copy "${CMAKE_CURRENT_SOURCE_DIR}/${name}.h.in" ${name}.h)
endforeach()

add_library(chosen STATIC not_chosen.h)
target_include_directories(chosen PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
reflgen_add(chosen HEADERS chosen.h made.h DEPENDS limits.h CONFIG settings/names.yaml)

add_executable(game list_types.cpp item.h plain.h excluded.h)
target_link_libraries(game PRIVATE chosen)
reflgen_add(game EXCLUDE excluded.h TEMPLATES templates GOLDEN expected)
