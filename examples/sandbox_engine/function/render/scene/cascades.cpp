#include "function/render/scene/cascades.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <bit>
#include <cmath>

namespace sandbox::render {
namespace {

/// Metres from the eye.
constexpr std::array<float, cascade_count + 1> cascade_ends{0, 5, 14, 40, 120};
/// How far towards the sun a thing may be from a cascade, and still cast a shadow into it.
constexpr float caster_reach = 300;

} // namespace

std::uint32_t cascade_resolution(const glm::uvec2& picture_size) {
    return std::clamp(std::bit_floor(picture_size.x), 512U, 2048U);
}

Cascades fit_cascades(const Camera& camera, const glm::vec3& towards_sun,
                      std::uint32_t resolution) {
    const glm::vec3 upright = std::abs(towards_sun.z) < 0.99F ? world_up : glm::vec3(0, 1, 0);
    const glm::mat4 world_to_sun = glm::lookAt(glm::vec3(0), -towards_sun, upright);
    const float spread = glm::length(camera.half_view);

    Cascades cascades;
    for (std::size_t index = 0; index < cascade_count; ++index) {
        // Edges do not shimmer: a sphere around the stretch keeps its size as the camera turns,
        // and it moves only by whole texels.
        const float start = cascade_ends[index];
        const float end = cascade_ends[index + 1];
        const float middle = std::min(end, (start + end) / 2 * (1 + spread * spread));
        const float radius = std::hypot(end - middle, end * spread);
        const float texel = 2 * radius / static_cast<float>(resolution);
        const glm::vec3 exact(world_to_sun * glm::vec4(camera.eye + middle * camera.forward, 1));
        const glm::vec3 centre = glm::round(exact / texel) * texel;

        const glm::mat4 box =
            glm::ortho(centre.x - radius, centre.x + radius, centre.y - radius, centre.y + radius,
                       -centre.z + radius, -centre.z - radius - caster_reach);
        cascades[index] = {box * world_to_sun, texel};
    }
    return cascades;
}

} // namespace sandbox::render
