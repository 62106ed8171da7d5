#include "function/render/scene/camera.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <cmath>

namespace sandbox::render {

Camera::Camera(const View& view, const glm::uvec2& picture_size)
    : eye(view.eye), forward(view.forward), right(glm::normalize(glm::cross(forward, view.up))),
      up(glm::cross(right, forward)), depth_range(view.z_near, view.z_far) {
    const glm::vec2 size(picture_size);
    half_view = std::tan(glm::radians(view.horizontal_fov) / 2) * size / size.x;
    pixel_size = 2 * half_view.x / size.x;
    // Near and far are swapped, and so are top and bottom: Vulkan's Y points down.
    const glm::vec2 edge = half_view * view.z_far;
    world_to_clip = glm::frustum(-edge.x, edge.x, edge.y, -edge.y, view.z_far, view.z_near) *
                    glm::translate(glm::lookAt(glm::vec3(0), forward, up), -eye);
}

} // namespace sandbox::render
