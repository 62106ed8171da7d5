#include "editor/viewport/lens.hpp"

#include <cmath>

namespace sandbox::viewport {

std::optional<float> Ray::distance_to_plane(const glm::vec3& point, const glm::vec3& normal) const {
    const float approach = glm::dot(direction, normal);
    const float distance = glm::dot(point - origin, normal) / approach;
    return std::abs(approach) > 0.01F && distance > 0 ? std::optional(distance) : std::nullopt;
}

Lens::Lens(const View& view, const PixelRect& area)
    : m_view(view), m_right(glm::normalize(glm::cross(view.forward, view.up))),
      m_up(glm::cross(m_right, view.forward)), m_size(glm::max(area.max - area.min, 1)),
      m_middle(glm::vec2(area.min) + m_size / 2.0F),
      m_focal_length(m_size.x / 2 / std::tan(glm::radians(view.horizontal_fov) / 2)) {}

float Lens::depth_of(const glm::vec3& point) const {
    return glm::dot(point - m_view.eye, m_view.forward);
}

Ray Lens::ray_through(const glm::vec2& pixel) const {
    const glm::vec2 aside = (pixel - m_middle) / m_focal_length;
    return {m_view.eye, glm::normalize(m_view.forward + m_right * aside.x - m_up * aside.y)};
}

std::optional<glm::vec2> Lens::pixel_of(const glm::vec3& point) const {
    const float depth = depth_of(point);
    const glm::vec3 offset = point - m_view.eye;
    const glm::vec2 pixel =
        m_middle +
        glm::vec2(glm::dot(offset, m_right), -glm::dot(offset, m_up)) * (m_focal_length / depth);
    return depth >= m_view.z_near && std::isfinite(pixel.x + pixel.y) ? std::optional(pixel)
                                                                      : std::nullopt;
}

std::optional<std::array<glm::vec2, 2>> Lens::line_of(glm::vec3 from, glm::vec3 to) const {
    if (depth_of(from) > depth_of(to)) {
        std::swap(from, to);
    }
    // A little beyond the plane, so that rounding cannot put it before.
    const float nearest = m_view.z_near * 1.1F;
    if (depth_of(from) < nearest && depth_of(to) > nearest) {
        from = glm::mix(from, to, (nearest - depth_of(from)) / (depth_of(to) - depth_of(from)));
    }
    const std::optional<glm::vec2> start = pixel_of(from);
    const std::optional<glm::vec2> end = pixel_of(to);
    if (!start || !end) {
        return std::nullopt;
    }
    return std::array{*start, *end};
}

} // namespace sandbox::viewport
