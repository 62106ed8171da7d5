// The sun's shadow maps, each of which covers a longer stretch of the view than the one before.
#pragma once

#include "function/render/scene/camera.hpp"

#include <array>

namespace sandbox::render {

inline constexpr std::uint32_t cascade_count = 4;

struct Cascade {
    glm::mat4 world_to_clip;
    /// In metres.
    float texel_size = 0;
};

using Cascades = std::array<Cascade, cascade_count>;

/// The texels along one side of a cascade, so that shadows are about as sharp as the picture.
std::uint32_t cascade_resolution(const glm::uvec2& picture_size);

Cascades fit_cascades(const Camera& camera, const glm::vec3& towards_sun, std::uint32_t resolution);

} // namespace sandbox::render
