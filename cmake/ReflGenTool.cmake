# Part of ReflGen.cmake.
#
# reflgen_add_tool(name library... [MAIN file])
#
# Adds a program that converts, validates and describes the data files of these libraries' types.
# docs/data-tools.md is the manual.
function(reflgen_add_tool name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" MAIN "")
  set(libraries ${arg_UNPARSED_ARGUMENTS})
  if(DEFINED arg_KEYWORDS_MISSING_VALUES)
    message(FATAL_ERROR "reflgen_add_tool(${name}): MAIN needs a value.")
  elseif(TARGET ${name})
    message(FATAL_ERROR "reflgen_add_tool(${name}): there already is such a target. "
      "The first argument names the new program, and the libraries follow.")
  elseif("${libraries}" STREQUAL "")
    message(FATAL_ERROR "reflgen_add_tool(${name}): name the libraries that hold the types.")
  elseif(NOT TARGET ReflGen::tool)
    message(FATAL_ERROR "reflgen_add_tool(${name}): this copy of ReflGen was configured without "
      "CLI11, so it has no data tool. Install CLI11 (libcli11-dev) and build ReflGen again.")
  endif()
  if(NOT DEFINED arg_MAIN)
    set(arg_MAIN "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/tool/main.cpp")
  endif()

  add_executable(${name} "${arg_MAIN}")
  target_link_libraries(${name} PRIVATE ReflGen::tool)
  _reflgen_use_utf8(${name})
  foreach(library IN LISTS libraries)
    if(TARGET ${library})
      _reflgen_link_tool(${name} ${library})
    else()
      # It may be added later, as with target_link_libraries.
      cmake_language(EVAL CODE "cmake_language(DEFER DIRECTORY [[${CMAKE_SOURCE_DIR}]]
        CALL _reflgen_link_tool [[${name}]] [[${library}]])")
    endif()
  endforeach()
endfunction()

function(_reflgen_link_tool name library)
  if(NOT TARGET ${library})
    message(FATAL_ERROR "reflgen_add_tool(${name}): there is no target ${library}. "
      "It takes library targets, and MAIN.")
  endif()
  get_target_property(type ${library} TYPE)
  if(type MATCHES "EXECUTABLE|MODULE|UTILITY")
    message(FATAL_ERROR "reflgen_add_tool(${name}): ${library} is no library that a program can "
      "link. Move its annotated headers into a static or shared library, and name that.")
  endif()
  set_property(TARGET ${name} APPEND PROPERTY LINK_LIBRARIES ${library})
  if(type STREQUAL "SHARED_LIBRARY")
    # Its types may come from a private dependency, whose runtime CMake does not pass on.
    set_property(TARGET ${name} APPEND PROPERTY LINK_LIBRARIES ReflGen::runtime_shared)
  endif()
endfunction()

# Makes a Windows program's arguments, environment and narrow paths UTF-8.
function(_reflgen_use_utf8 target)
  set(folder "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/windows")
  if(MINGW)
    target_sources(${target} PRIVATE "${folder}/utf8.rc")
  elseif(WIN32)
    target_sources(${target} PRIVATE "${folder}/utf8.manifest")
  endif()
endfunction()
