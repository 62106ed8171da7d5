find_package(glfw3 REQUIRED)

sandbox_add_layer(sandbox_platform REFLECTED BELOW sandbox_core USES glfw)
