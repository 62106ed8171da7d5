cmake_minimum_required(VERSION 3.25)
file(STRINGS runtime/include/reflgen/version.hpp reflgen_version REGEX "define REFLGEN_VERSION")
string(REGEX MATCH "[0-9.]+" reflgen_version "${reflgen_version}")
project(ReflGen VERSION ${reflgen_version} LANGUAGES CXX
  DESCRIPTION "Reflection and serialization for C++, from annotated headers")

option(REFLGEN_BUILD_TESTS "Build the tests and the examples" ${PROJECT_IS_TOP_LEVEL})
option(REFLGEN_BUILD_SANDBOX "Build the sandbox engine" ${PROJECT_IS_TOP_LEVEL})
option(REFLGEN_BUILD_BENCHMARKS "Build the benchmarks" OFF)
option(REFLGEN_INSTALL "Add reflgen's install rules" ${PROJECT_IS_TOP_LEVEL})
option(REFLGEN_JOIN_SOURCES "Compile each folder of reflgen's own sources as one unit" ON)
mark_as_advanced(REFLGEN_JOIN_SOURCES)
set(REFLGEN_EXECUTABLE "" CACHE FILEPATH "A reflgen to run instead of building one")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release, RelWithDebInfo or MinSizeRel" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
if(NOT DEFINED CMAKE_INSTALL_RPATH_USE_LINK_PATH)
  # Once installed, we still find a library that lies outside the system's folders.
  set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
endif()
if(WIN32 AND PROJECT_IS_TOP_LEVEL AND NOT CMAKE_RUNTIME_OUTPUT_DIRECTORY)
  # There is no RPATH, so a program finds its DLLs only beside it.
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
endif()

include(GNUInstallDirs)
# The other component is "sandbox".
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME toolchain)
include(cmake/ReflGenUnity.cmake)
include(cmake/ReflGenWarnings.cmake)
include(cmake/ReflGen.cmake)
include(cmake/ReflGenImGui.cmake)

add_subdirectory(runtime)
add_subdirectory(runtime/formats)
add_subdirectory(runtime/piccolo)
add_subdirectory(runtime/tool)
_reflgen_declare_imgui("${CMAKE_CURRENT_SOURCE_DIR}/runtime/imgui")
if(NOT REFLGEN_EXECUTABLE)
  if(CMAKE_CROSSCOMPILING)
    message(WARNING "The generator is being built for the other machine, and needs libclang there. "
      "To use one that runs here, set REFLGEN_EXECUTABLE.")
  endif()
  add_subdirectory(reflgen)
endif()
# find_package(ReflGen) in this build finds the targets above, not an installed copy.
file(TOUCH "${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/ReflGenConfig.cmake")
include(CMakePackageConfigHelpers)
# A program written against one release works with every later one.
write_basic_package_version_file("${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/ReflGenConfigVersion.cmake"
  COMPATIBILITY AnyNewerVersion)
if(REFLGEN_INSTALL)
  include(cmake/ReflGenInstall.cmake)
endif()

if(REFLGEN_BUILD_SANDBOX OR REFLGEN_BUILD_TESTS OR REFLGEN_BUILD_BENCHMARKS)
  enable_testing()
endif()
# The examples' tests run them without an emulator.
if(REFLGEN_BUILD_SANDBOX OR REFLGEN_BUILD_BENCHMARKS OR (REFLGEN_BUILD_TESTS AND NOT CMAKE_CROSSCOMPILING))
  add_subdirectory(examples)
endif()
if(REFLGEN_BUILD_TESTS)
  add_subdirectory(tests)
endif()
if(REFLGEN_BUILD_BENCHMARKS)
  add_subdirectory(benchmarks)
endif()
if(REFLGEN_INSTALL AND PROJECT_IS_TOP_LEVEL)
  include(cmake/ReflGenPackage.cmake)
endif()
