find_package(meshoptimizer REQUIRED)
find_package(tinyobjloader REQUIRED)
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
find_library(STB_LIBRARY stb REQUIRED)

sandbox_add_layer(sandbox_resource REFLECTED BELOW sandbox_platform
  USES meshoptimizer::meshoptimizer tinyobjloader::tinyobjloader "${STB_LIBRARY}")
target_include_directories(sandbox_resource SYSTEM PRIVATE "${STB_INCLUDE_DIR}")
