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
  _reflgen_keep_symbol(${target} reflgen_target_${id})
endfunction()

# Nothing else may name the library's types, and the linker would then leave them out. An object
# library may end up in a static one. A shared one is kept by the shared runtime's --no-as-needed.
function(_reflgen_keep_symbol target anchor)
  get_target_property(type ${target} TYPE)
  if(type MATCHES "STATIC|OBJECT")
    if(APPLE OR (WIN32 AND CMAKE_SIZEOF_VOID_P EQUAL 4))
      set(anchor "_${anchor}")
    endif()
    if(MSVC)
      set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES "-INCLUDE:${anchor}")
    else()
      set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES "-Wl,-u,${anchor}")
    endif()
  endif()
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
