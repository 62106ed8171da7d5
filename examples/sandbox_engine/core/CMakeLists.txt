find_package(glm REQUIRED)
find_package(spdlog REQUIRED)

sandbox_add_layer(sandbox_core REFLECTED BELOW glm::glm USES spdlog::spdlog)
# Vulkan's depth runs from 0 to 1.
target_compile_definitions(sandbox_core PUBLIC GLM_FORCE_DEPTH_ZERO_TO_ONE)
