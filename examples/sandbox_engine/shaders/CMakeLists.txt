find_package(Vulkan REQUIRED COMPONENTS glslc)

# sandbox_add_shaders(name folder source...)
#
# A target that compiles each source to folder/<its file name>.spv. They can include the files here.
function(sandbox_add_shaders name folder)
  set(compiled "")
  foreach(source IN LISTS ARGN)
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(GET source FILENAME file)
    set(depfile "${CMAKE_CURRENT_BINARY_DIR}/${file}.d")
    # With no -O, which would strip the names that tie a shader's inputs to a mesh's streams.
    add_custom_command(OUTPUT "${folder}/${file}.spv"
      COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}"
      COMMAND "${Vulkan_GLSLC_EXECUTABLE}" --target-env=vulkan1.2 -MD -MF "${depfile}"
        -I "${CMAKE_CURRENT_FUNCTION_LIST_DIR}" -o "${folder}/${file}.spv" "${source}"
      DEPENDS "${source}"
      DEPFILE "${depfile}"
      COMMENT "Compiling shader ${file}"
      VERBATIM)
    list(APPEND compiled "${folder}/${file}.spv")
  endforeach()
  add_custom_target(${name} ALL DEPENDS ${compiled})
endfunction()

file(GLOB sources CONFIGURE_DEPENDS *.vert *.frag *.comp)
sandbox_add_shaders(sandbox_shaders "${SANDBOX_DATA_DIR}/shaders" ${sources})
if(REFLGEN_INSTALL)
  install(DIRECTORY "${SANDBOX_DATA_DIR}/shaders" DESTINATION ${SANDBOX_DATA_DESTINATION}
    COMPONENT sandbox)
endif()
