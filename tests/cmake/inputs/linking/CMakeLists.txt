cmake_minimum_required(VERSION 3.25)
project(linking CXX)

if(REFLGEN_FOLDER)
  add_subdirectory("${REFLGEN_FOLDER}" reflgen)
elseif(REFLGEN_URL)
  include(FetchContent)
  FetchContent_Declare(ReflGen GIT_REPOSITORY "${REFLGEN_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(ReflGen)
endif()
find_package(ReflGen REQUIRED)

# Everything that lets a linker drop what nobody names.
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_INTERPROCEDURAL_OPTIMIZATION ${WITH_LTO})
add_compile_options(-ffunction-sections -fdata-sections)
add_link_options(LINKER:--gc-sections LINKER:--as-needed)

add_library(list_types OBJECT list_types.cpp)
target_link_libraries(list_types PRIVATE ReflGen::runtime)

add_library(deep STATIC deep.h)
reflgen_add(deep)
add_library(objects OBJECT loose.h)
reflgen_add(objects)
add_library(middle STATIC empty.cpp)
target_link_libraries(middle PRIVATE deep objects)

add_executable(static_game)
target_link_libraries(static_game PRIVATE list_types middle)

add_library(physics SHARED body.h body.cpp)
reflgen_add(physics EXPORT_MACRO PHYSICS_API)
add_library(unnamed SHARED unnamed.h)
reflgen_add(unnamed)

# It names the static runtime first, and still gets the shared one.
add_executable(shared_game one_registry.cpp)
target_link_libraries(shared_game PRIVATE ReflGen::runtime middle physics)

add_executable(unnamed_game)
target_link_libraries(unnamed_game PRIVATE list_types middle unnamed unused)
add_library(unused SHARED empty.cpp)

# The first library that defines a function still wins.
add_library(mock STATIC mock.cpp)
add_library(mocked SHARED mock.cpp unnamed.h)
target_compile_definitions(mocked PRIVATE REAL)
reflgen_add(mocked)
add_executable(mocking_game who.cpp)
target_link_libraries(mocking_game PRIVATE mock mocked)

# Nothing of its own needs the shared runtime that it asks for.
add_executable(bare_host bare_host.cpp)
target_link_libraries(bare_host PRIVATE ReflGen::runtime_shared deep)

add_library(plugin MODULE unnamed.h)
reflgen_add(plugin)
add_executable(host host.cpp loose.h)
target_compile_definitions(host PRIVATE PLUGIN="$<TARGET_FILE:plugin>")
target_link_libraries(host PRIVATE deep ReflGen::runtime_shared ${CMAKE_DL_LIBS})
reflgen_add(host)

if(WITH_TOOLS)
  reflgen_add_tool(static_tool middle)
  reflgen_add_tool(shared_tool middle added_later)
  add_library(added_later SHARED empty.cpp)
  target_link_libraries(added_later PRIVATE unnamed)
endif()
