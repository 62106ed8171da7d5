#pragma once

#include "editor/viewport/handles.hpp"

#include <string>

namespace sandbox::viewport {

/// Turns the way that the mouse has gone since it grabbed a handle into a transform. It changes
/// only the part that the handle is for.
class HandleDrag {
public:
    HandleDrag(Handle handle, const HandleFrame& frame, const Lens& lens, const glm::vec2& grabbed,
               Transform start);

    /// Snapping is in steps from the start: 0.25 m, 15 degrees, or a tenth of the scale. Where the
    /// mouse points at no place that the handle can reach, such as the sky, nothing changes.
    void move_to(const glm::vec2& pixel, bool snaps);

    [[nodiscard]] Handle handle() const { return m_handle; }
    [[nodiscard]] const Transform& start() const { return m_start; }
    [[nodiscard]] const Transform& result() const { return m_result; }
    /// The change so far, for the user.
    [[nodiscard]] const std::string& summary() const { return m_summary; }

private:
    [[nodiscard]] glm::vec3 axis() const { return m_frame.axes[m_handle.axis]; }
    /// From the centre, on a plane through it.
    [[nodiscard]] std::optional<glm::vec3> point_on(const glm::vec3& normal,
                                                    const glm::vec2& pixel) const;
    /// How far the mouse has gone in what looks like this direction, in lengths of a handle.
    [[nodiscard]] float travel_along(const glm::vec3& direction, const glm::vec2& pixel) const;

    void translate(const glm::vec2& pixel, bool snaps);
    void rotate(const glm::vec2& pixel, bool snaps);
    void scale(const glm::vec2& pixel, bool snaps);

    Handle m_handle;
    HandleFrame m_frame;
    Lens m_lens;
    glm::vec2 m_grabbed;
    Transform m_start;
    Transform m_result;
    std::string m_summary;
};

} // namespace sandbox::viewport
