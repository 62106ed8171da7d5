# Each C++ block of the manual is compiled by some test, and docs/api.md names each public header.
cmake_minimum_required(VERSION 3.25)
include("${CMAKE_CURRENT_LIST_DIR}/blocks.cmake")
cmake_path(SET root NORMALIZE "${CMAKE_CURRENT_LIST_DIR}/../../")
reflgen_read_blocks()

# These tests read their pages themselves.
set(used
  README_cpp_1 README_cpp_2                       # examples/readme_test.cmake
  network_cpp_1                                   # tests/docs/sandbox/CMakeLists.txt
  sandbox_component_cpp_1 sandbox_component_cpp_2 # tests/sandbox/app/CMakeLists.txt
  sandbox_game_cpp_1                              # tests/sandbox/app/vault_test.py
  scripts_cpp_1)                                  # tests/sandbox/app/scripts_test.py

file(GLOB_RECURSE frames "${root}tests/*.in")
foreach(frame IN LISTS frames)
  file(STRINGS "${frame}" lines REGEX "^ *@[A-Za-z_]+_cpp_[0-9]+@$")
  list(TRANSFORM lines REPLACE "[ @]" "")
  list(APPEND used ${lines})
endforeach()

foreach(block IN LISTS blocks)
  if(block MATCHES "_cpp_[0-9]+$" AND NOT block IN_LIST used)
    message(SEND_ERROR "No test compiles this block. Put @${block}@ on a line of a .in file in "
      "tests/docs:\n${${block}}")
  endif()
endforeach()
foreach(block IN LISTS used)
  if(NOT block IN_LIST blocks)
    message(SEND_ERROR "A test names the block ${block}, which its page does not have.")
  endif()
endforeach()

file(READ "${root}docs/api.md" api)
file(GLOB headers "${root}runtime/include/reflgen/*.hpp" "${root}runtime/*/include/reflgen/*.hpp")
foreach(header IN LISTS headers)
  cmake_path(GET header FILENAME name)
  if(NOT api MATCHES "`${name}`")
    message(SEND_ERROR "docs/api.md does not name the public header ${name}.")
  endif()
endforeach()
