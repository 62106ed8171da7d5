#include "editor/viewport/editor_camera.hpp"

#include "function/camera/free_camera.hpp"

#include <algorithm>
#include <cmath>

namespace sandbox::viewport {

void EditorCamera::steer(const InputState& input, float seconds) {
    m_flight.reset();
    Input held;
    held.advance(input);
    const float metres_a_second = held.is_down(Key::LeftShift) ? 16 : 4;
    fly_freely(m_view, held, metres_a_second * seconds);
}

void EditorCamera::dolly(const glm::vec3& direction, float notches) {
    m_flight.reset();
    // The least depth lets it pass through a wall, and the most keeps the horizon from flinging it.
    const float depth = std::clamp(m_subject_depth, 1.0F, 50.0F);
    m_subject_depth = depth * std::pow(0.85F, std::clamp(notches, -10.0F, 10.0F));
    m_view.eye += direction * (depth - m_subject_depth);
}

void EditorCamera::pan(const Lens& lens, const glm::vec2& pixels) {
    m_flight.reset();
    const glm::vec2 metres = pixels * m_subject_depth / lens.focal_length();
    m_view.eye += lens.up() * metres.y - lens.right() * metres.x;
}

void EditorCamera::fly_to(const Lens& lens, const glm::vec3& centre, float radius) {
    const float half_angle =
        std::atan(std::min(lens.size().x, lens.size().y) / 2 / lens.focal_length());
    const float depth = 1.2F * std::max(radius, 2 * m_view.z_near) / std::sin(half_angle);
    if (std::isfinite(centre.x + centre.y + centre.z + depth)) {
        m_subject_depth = depth;
        m_flight = Flight{m_view.eye, centre - m_view.forward * depth};
    }
}

void EditorCamera::advance(float seconds) {
    if (!m_flight) {
        return;
    }
    constexpr float flight_seconds = 0.25F;
    m_flight->progress += seconds / flight_seconds;
    m_view.eye =
        glm::mix(m_flight->from, m_flight->to, glm::smoothstep(0.0F, 1.0F, m_flight->progress));
    if (m_flight->progress >= 1) {
        m_flight.reset();
    }
}

} // namespace sandbox::viewport
