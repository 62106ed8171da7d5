if(CMAKE_VERSION VERSION_LESS 3.25)
  set(ReflGen_FOUND FALSE)
  set(ReflGen_NOT_FOUND_MESSAGE "ReflGen needs CMake 3.25 or later")
  return()
endif()

include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(simdjson)

if(NOT TARGET ReflGen::runtime)
  include("${CMAKE_CURRENT_LIST_DIR}/ReflGenTargets.cmake")
  # reflgen_add links them to a target of any folder, also one that never found this package.
  set_property(TARGET ReflGen::runtime ReflGen::runtime_shared PROPERTY IMPORTED_GLOBAL ON)
  if(TARGET ReflGen::reflgen)
    set_property(TARGET ReflGen::reflgen PROPERTY IMPORTED_GLOBAL ON)
  endif()
endif()
include("${CMAKE_CURRENT_LIST_DIR}/ReflGen.cmake")
