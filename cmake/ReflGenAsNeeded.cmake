# Part of ReflGen.cmake: keeps a shared library whose types a program uses only by name. Under
# --as-needed, which many compilers pass, the linker would drop it.

# Names the library once more, after its usual place, with that turned off. So the order in which
# symbols are found stays, and so does the flag for all other libraries.
function(_reflgen_keep_shared_library target)
  if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
    set(file "$<TARGET_LINKER_FILE:$<TARGET_NAME:${target}>>")
    get_property(libraries TARGET ${target} PROPERTY INTERFACE_LINK_LIBRARIES)
    set_property(TARGET ${target} PROPERTY INTERFACE_LINK_LIBRARIES
      "-Wl,--push-state,--no-as-needed \"${file}\" -Wl,--pop-state" ${libraries})
  endif()
endfunction()

# Sets `out` to whether the target links our runtime, however indirectly.
function(_reflgen_reaches_runtime out target)
  set(pending ${target})
  while(NOT pending STREQUAL "")
    list(POP_FRONT pending name)
    if(name MATCHES "^ReflGen::runtime")
      set(${out} TRUE PARENT_SCOPE)
      return()
    elseif(TARGET ${name} AND NOT DEFINED seen_${name})
      set(seen_${name} TRUE)
      get_property(own TARGET ${name} PROPERTY LINK_LIBRARIES)
      get_property(passed_on TARGET ${name} PROPERTY INTERFACE_LINK_LIBRARIES)
      # A name in a generator expression counts too.
      string(REGEX MATCHALL "([A-Za-z0-9_.+-]|::)+" names "${own};${passed_on}")
      list(APPEND pending ${names})
    endif()
  endwhile()
  set(${out} FALSE PARENT_SCOPE)
endfunction()

# A library with no reflgen_add of its own may hold the types of those that it links.
function(_reflgen_keep_shared_libraries folder)
  get_directory_property(targets DIRECTORY "${folder}" BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    get_target_property(type ${target} TYPE)
    if(type STREQUAL "SHARED_LIBRARY")
      _reflgen_reaches_runtime(may_hold_types ${target})
      if(may_hold_types)
        _reflgen_keep_shared_library(${target})
      endif()
    endif()
  endforeach()
  get_directory_property(subfolders DIRECTORY "${folder}" SUBDIRECTORIES)
  foreach(subfolder IN LISTS subfolders)
    _reflgen_keep_shared_libraries("${subfolder}")
  endforeach()
endfunction()

# Put off twice, to come after each reflgen_add of the top folder.
cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}"
  CALL cmake_language DEFER CALL _reflgen_keep_shared_libraries "${CMAKE_SOURCE_DIR}")
