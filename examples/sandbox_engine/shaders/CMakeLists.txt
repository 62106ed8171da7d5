find_package(Vulkan REQUIRED COMPONENTS glslc)

set(folder "${SANDBOX_DATA_DIR}/shaders")
file(MAKE_DIRECTORY "${folder}")
file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.vert *.frag)
set(compiled "")
foreach(source IN LISTS sources)
  set(depfile "${CMAKE_CURRENT_BINARY_DIR}/${source}.d")
  # With no -O, which would strip the names that tie a shader's inputs to a mesh's streams.
  add_custom_command(OUTPUT "${folder}/${source}.spv"
    COMMAND Vulkan::glslc --target-env=vulkan1.2 -Werror -MD -MF "${depfile}"
      -o "${folder}/${source}.spv" "${CMAKE_CURRENT_SOURCE_DIR}/${source}"
    DEPENDS ${source}
    DEPFILE "${depfile}"
    COMMENT "Compiling shader ${source}"
    VERBATIM)
  list(APPEND compiled "${folder}/${source}.spv")
endforeach()
add_custom_target(sandbox_shaders ALL DEPENDS ${compiled})

if(REFLGEN_INSTALL)
  install(FILES ${compiled} DESTINATION ${SANDBOX_DATA_DESTINATION}/shaders COMPONENT sandbox)
endif()
