find_package(glfw3 REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Vulkan REQUIRED)
pkg_check_modules(SpirvCross REQUIRED IMPORTED_TARGET spirv-cross-c-shared)

# Vulkan's loader is opened at run time, so that --no-render works without it.
sandbox_add_layer(sandbox_render
  FOLDERS backend scene
  BELOW sandbox_resource
  USES Vulkan::Headers PkgConfig::SpirvCross glfw ${CMAKE_DL_LIBS})
add_dependencies(sandbox_render sandbox_shaders)
# Vulkan's structs are filled by designated initializers. The rest only slows the build.
target_compile_definitions(sandbox_render PRIVATE
  VULKAN_HPP_NO_CONSTRUCTORS VULKAN_HPP_NO_SETTERS VULKAN_HPP_NO_SMART_HANDLE
  VULKAN_HPP_NO_SPACESHIP_OPERATOR)
