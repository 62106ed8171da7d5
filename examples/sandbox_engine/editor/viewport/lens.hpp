#pragma once

#include "resource/render_snapshot.hpp"

#include <array>
#include <optional>

namespace sandbox::viewport {

struct Ray {
    glm::vec3 origin;
    /// Distances along the ray are in lengths of this.
    glm::vec3 direction;

    [[nodiscard]] glm::vec3 at(float distance) const { return origin + direction * distance; }
    /// Empty if the plane is behind it, or nearly parallel.
    [[nodiscard]] std::optional<float> distance_to_plane(const glm::vec3& point,
                                                         const glm::vec3& normal) const;
};

/// Converts between the world and the pixels of a view that fills a rectangle.
class Lens {
public:
    Lens(const View& view, const PixelRect& area);

    [[nodiscard]] const View& view() const { return m_view; }
    [[nodiscard]] glm::vec3 right() const { return m_right; }
    [[nodiscard]] glm::vec3 up() const { return m_up; }
    [[nodiscard]] glm::vec2 middle() const { return m_middle; }
    [[nodiscard]] glm::vec2 size() const { return m_size; }
    /// The pixels that a metre covers, one metre from the eye.
    [[nodiscard]] float focal_length() const { return m_focal_length; }

    /// How far the point is ahead of the eye.
    [[nodiscard]] float depth_of(const glm::vec3& point) const;
    /// Its direction has length 1.
    [[nodiscard]] Ray ray_through(const glm::vec2& pixel) const;
    /// Empty if it is before the near plane, or not finite.
    [[nodiscard]] std::optional<glm::vec2> pixel_of(const glm::vec3& point) const;
    /// The ends of what lies beyond the near plane.
    [[nodiscard]] std::optional<std::array<glm::vec2, 2>> line_of(glm::vec3 from,
                                                                  glm::vec3 to) const;

private:
    View m_view;
    glm::vec3 m_right;
    glm::vec3 m_up;
    glm::vec2 m_size;
    glm::vec2 m_middle;
    float m_focal_length;
};

} // namespace sandbox::viewport
