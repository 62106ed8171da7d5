# Defines ReflGen::imgui, ReflGen::lua and ReflGen::entt. Engines have their own builds of those
# libraries, so a bridge is installed as sources, and is compiled in the build that links it.
include_guard(GLOBAL)
cmake_policy(PUSH)
cmake_policy(VERSION 3.25)

# Each of these sets `library` to what the system has, if it has any.

macro(_reflgen_find_system_imgui)
  find_package(PkgConfig QUIET)
  if(PKG_CONFIG_FOUND)
    pkg_check_modules(reflgen_system_imgui QUIET IMPORTED_TARGET GLOBAL imgui>=1.86)
  endif()
  if(TARGET PkgConfig::reflgen_system_imgui)
    set(library PkgConfig::reflgen_system_imgui)
  endif()
endmacro()

macro(_reflgen_find_system_lua)
  find_package(Lua 5.4 QUIET)
  if(LUA_FOUND)
    set(library reflgen_system::lua)
    add_library(${library} INTERFACE IMPORTED GLOBAL)
    target_include_directories(${library} INTERFACE ${LUA_INCLUDE_DIR})
    target_link_libraries(${library} INTERFACE ${LUA_LIBRARIES})
  endif()
endmacro()

macro(_reflgen_find_system_entt)
  find_package(EnTT QUIET GLOBAL)
  if(EnTT_FOUND)
    set(library EnTT::EnTT)
  endif()
endmacro()

# `folder` holds src/, and include/ unless that is installed with the runtime's. `names` are those
# that the user's own target may have.
function(_reflgen_declare_bridge name folder names needs)
  if(TARGET ReflGen::${name})
    return()
  endif()
  add_library(ReflGen::${name} INTERFACE IMPORTED GLOBAL)
  set_target_properties(ReflGen::${name} PROPERTIES
    _REFLGEN_FOLDER "${folder}" _REFLGEN_NAMES "${names}" _REFLGEN_NEEDS "${needs}")
  # The user's library may be added later. One that is imported is seen only from its own folder.
  cmake_language(EVAL CODE "cmake_language(DEFER CALL _reflgen_define_bridge ${name})")
endfunction()

function(_reflgen_declare_bridges folder)
  _reflgen_declare_bridge(imgui "${folder}/imgui" "imgui::imgui;imgui;ImGui::ImGui;ImGui"
    "Dear ImGui 1.86 or later: install libimgui-dev and pkg-config")
  _reflgen_declare_bridge(lua "${folder}/lua" "Lua::Lua;lua::lua;lua_static;lua"
    "Lua 5.4 or later: install liblua5.4-dev")
  _reflgen_declare_bridge(entt "${folder}/entt" "EnTT::EnTT;EnTT"
    "EnTT: put its folder in CMAKE_PREFIX_PATH")
endfunction()

function(_reflgen_find_own_library names out)
  set(${out} "" PARENT_SCOPE)
  foreach(name IN LISTS names)
    if(TARGET "${name}")
      get_target_property(type "${name}" TYPE)
      if(type MATCHES "LIBRARY$")
        set(${out} "${name}" PARENT_SCOPE)
        return()
      endif()
    endif()
  endforeach()
endfunction()

function(_reflgen_define_bridge name)
  string(TOUPPER "REFLGEN_${name}_TARGET" setting)
  get_target_property(names ReflGen::${name} _REFLGEN_NAMES)
  if(${setting})
    set(names "${${setting}}")
  endif()
  _reflgen_find_own_library("${names}" library)
  get_directory_property(parent PARENT_DIRECTORY)
  if(NOT library AND parent)
    get_directory_property(parent_has_cxx DIRECTORY "${parent}" DEFINITION CMAKE_CXX_COMPILER_LOADED)
    if(parent_has_cxx)
      cmake_language(EVAL CODE
        "cmake_language(DEFER DIRECTORY [==[${parent}]==] CALL _reflgen_define_bridge ${name})")
      return()
    endif()
  endif()
  if(NOT library AND NOT ${setting} AND CMAKE_CXX_COMPILER_LOADED)
    cmake_language(CALL _reflgen_find_system_${name})
  endif()

  if(NOT library OR NOT CMAKE_CXX_COMPILER_LOADED)
    # CMake reports a missing target, by this name, only if something links the bridge.
    get_target_property(needs ReflGen::${name} _REFLGEN_NEEDS)
    string(APPEND needs ", or set ${setting} to your own target")
    if(${setting})
      string(REGEX REPLACE ":.*" ": ${setting} is ${${setting}}, which is no library" needs "${needs}")
    endif()
    set_property(TARGET ReflGen::${name}
      PROPERTY INTERFACE_LINK_LIBRARIES "ReflGen::${name} needs ${needs}")
    return()
  endif()
  _reflgen_build_bridge(${name} "${library}")
endfunction()

function(_reflgen_build_bridge name library)
  get_target_property(folder ReflGen::${name} _REFLGEN_FOLDER)
  if(EXISTS "${folder}/include")
    set(headers "${folder}/include")
  endif()
  string(REGEX REPLACE "([][*?])" "[\\1]" pattern "${folder}")
  file(GLOB sources "${pattern}/src/*.cpp")
  if(NOT sources)
    add_library(reflgen_${name} INTERFACE)
    set(scope INTERFACE)
  else()
    add_library(reflgen_${name} STATIC EXCLUDE_FROM_ALL ${sources})
    set(scope PUBLIC)
    set_target_properties(reflgen_${name} PROPERTIES
      POSITION_INDEPENDENT_CODE ON
      UNITY_BUILD ON
      UNITY_BUILD_BATCH_SIZE 0)
    if(DEFINED REFLGEN_JOIN_SOURCES)
      set_property(TARGET reflgen_${name} PROPERTY UNITY_BUILD ${REFLGEN_JOIN_SOURCES})
      reflgen_enable_warnings(reflgen_${name})
    endif()
    # Under fast math, it could not tell a NaN.
    target_compile_options(reflgen_${name} PRIVATE $<IF:$<BOOL:${MSVC}>,/fp:precise,-fno-fast-math>)
  endif()
  target_include_directories(reflgen_${name} ${scope} ${headers})
  target_link_libraries(reflgen_${name} ${scope} ReflGen::runtime "${library}")
  set_property(TARGET ReflGen::${name} PROPERTY INTERFACE_LINK_LIBRARIES reflgen_${name})
endfunction()

cmake_policy(POP)
