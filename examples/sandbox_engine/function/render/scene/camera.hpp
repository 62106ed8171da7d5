#pragma once

#include "resource/render_snapshot.hpp"

namespace sandbox::render {

/// A view, fitted to a picture.
struct Camera {
    Camera(const View& view, const glm::uvec2& picture_size);

    glm::vec3 eye;
    /// Three axes at right angles.
    glm::vec3 forward;
    glm::vec3 right;
    glm::vec3 up;
    /// Half the picture's width and height, one metre from the eye.
    glm::vec2 half_view;
    /// The width of a pixel there.
    float pixel_size = 0;
    /// Metres to the near plane, and to the far one.
    glm::vec2 depth_range;
    /// Depth is 1 near and 0 far, which spreads a float's precision evenly.
    glm::mat4 world_to_clip;
};

} // namespace sandbox::render
