#pragma once

#include "editor/viewport/lens.hpp"
#include "platform/input.hpp"

namespace sandbox::viewport {

/// The view while editing. Dollying and panning go by the depth of what the user points at, so
/// that they suit a cup as well as a town.
class EditorCamera {
public:
    explicit EditorCamera(const View& view) : m_view(view) {}

    [[nodiscard]] const View& view() const { return m_view; }
    void set_subject_depth(float depth) { m_subject_depth = depth; }

    /// Each of these three ends a flight.
    void steer(const InputState& input, float seconds);
    void dolly(const glm::vec3& direction, float notches);
    void pan(const Lens& lens, const glm::vec2& pixels);

    /// Begins a flight to where the sphere fills most of the view.
    void fly_to(const Lens& lens, const glm::vec3& centre, float radius);
    void advance(float seconds);

private:
    struct Flight {
        glm::vec3 from;
        glm::vec3 to;
        float progress = 0;
    };

    View m_view;
    float m_subject_depth = 5;
    std::optional<Flight> m_flight;
};

} // namespace sandbox::viewport
