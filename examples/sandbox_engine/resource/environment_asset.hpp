#pragma once

#include "core/math.hpp"
#include "resource/image_asset.hpp"

#include <array>

namespace sandbox {

inline constexpr auto rendering_settings_url = "asset/global/rendering.global.json";

/// Square HDR faces of one size, in the order of Vulkan's layers. A world direction (x, y, z) is
/// looked up as (x, z, y).
using CubeMap = std::array<const ImageAsset*, 6>;

/// The sky and the light. No image is null.
struct EnvironmentAsset {
    CubeMap irradiance;
    /// Also the sky.
    CubeMap specular;
    /// See GlobalRenderingRes.
    const ImageAsset* brdf;
    /// Of length 1.
    glm::vec3 towards_sun;
    glm::vec3 sun_colour;
    glm::vec3 ambient;
    bool wants_antialiasing;
};

/// What is missing or broken draws a warning, and a plain daylight stands in for it.
const EnvironmentAsset& load_environment(AssetManager& assets);

} // namespace sandbox
