if(CMAKE_VERSION VERSION_LESS 3.25)
  set(ReflGen_FOUND FALSE)
  set(ReflGen_NOT_FOUND_MESSAGE "ReflGen needs CMake 3.25 or later")
  return()
endif()

include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(simdjson)

include("${CMAKE_CURRENT_LIST_DIR}/ReflGenTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/ReflGen.cmake")
