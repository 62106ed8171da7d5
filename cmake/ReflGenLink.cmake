# Part of ReflGen.cmake: gets the generated tables and the runtime into the program.

# Sets the properties, since target_link_libraries refuses to mix its two signatures.
function(_reflgen_link target id)
  get_target_property(type ${target} TYPE)
  get_property(linked TARGET ${target} PROPERTY LINK_LIBRARIES)
  set(runtime ReflGen::runtime)
  if(type MATCHES "SHARED|MODULE" OR "ReflGen::runtime_shared" IN_LIST linked)
    set(runtime ReflGen::runtime_shared)
  endif()
  set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES ${runtime})
  set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES ${runtime})
  if(MSVC)
    # The tables are constants, and the C library's own offsetof is a cast.
    target_compile_definitions(${target} PRIVATE _CRT_USE_BUILTIN_OFFSETOF)
  endif()
  _reflgen_keep_symbol(${target} reflgen_target_${id})
endfunction()

# Nothing else may name the library's types, and the linker would then leave them out. An object
# library may end up in a static one. A DLL is kept only if something is imported from it.
function(_reflgen_keep_symbol target anchor)
  get_target_property(type ${target} TYPE)
  set(is_dll FALSE)
  if(WIN32 AND type STREQUAL "SHARED_LIBRARY")
    set(is_dll TRUE)
  elseif(NOT type MATCHES "STATIC|OBJECT")
    return()
  endif()

  set(symbol ${anchor})
  if(APPLE OR (WIN32 AND CMAKE_SIZEOF_VOID_P EQUAL 4))
    set(symbol _${anchor})
  endif()
  if(MSVC OR CMAKE_CXX_SIMULATE_ID STREQUAL "MSVC")
    _reflgen_keep_for_msvc(${target} ${anchor} ${symbol})
    return()
  endif()
  set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES "-Wl,-u,${symbol}")

  # MinGW exports all of a DLL, until one symbol is exported by name.
  get_property(export_macro TARGET ${target} PROPERTY _REFLGEN_EXPORT_MACRO)
  if(is_dll AND export_macro)
    set(exports "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${anchor}.def")
    file(CONFIGURE OUTPUT "${exports}" CONTENT "EXPORTS\n${anchor}\n")
    target_link_options(${target} PRIVATE "${exports}")
  endif()
endfunction()

function(_reflgen_keep_for_msvc target anchor symbol)
  # Clang's own driver links through -Wl, and cl and clang-cl do not link at all.
  set(option -)
  if(NOT MSVC)
    set(option -Wl,-)
  endif()
  get_target_property(type ${target} TYPE)
  set(flags "${option}INCLUDE:${symbol}")
  if(type STREQUAL "SHARED_LIBRARY")
    set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES "${option}EXPORT:${anchor}")
  elseif(type STREQUAL "OBJECT_LIBRARY")
    # The users of a DLL that holds the objects get the first flag too, and fail without the symbol.
    list(APPEND flags
      "$<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,SHARED_LIBRARY>:${option}EXPORT:${anchor}>")
  endif()
  set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES ${flags})
endfunction()

# A header-only library has nowhere to compile its tables, so it gets a static library for them.
function(_reflgen_compiling_target out target)
  get_target_property(type ${target} TYPE)
  if(type STREQUAL "INTERFACE_LIBRARY")
    add_library(${target}_reflgen STATIC)
    set_property(TARGET ${target}_reflgen PROPERTY POSITION_INDEPENDENT_CODE ON)
    target_link_libraries(${target}_reflgen PRIVATE ${target})
    set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES ${target}_reflgen)
    set(target ${target}_reflgen)
  endif()
  set(${out} ${target} PARENT_SCOPE)
endfunction()
