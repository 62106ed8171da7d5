#include "editor/viewport/handle_drag.hpp"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <sstream>

namespace sandbox::viewport {
namespace {

template <class T> T in_steps(T value, float step, bool snaps) {
    return snaps ? glm::round(value / step) * step : value;
}

std::string amount(float value, int decimals, const char* unit) {
    std::ostringstream text;
    text << std::fixed << std::setprecision(decimals) << value << unit;
    return text.str();
}

} // namespace

HandleDrag::HandleDrag(Handle handle, const HandleFrame& frame, const Lens& lens,
                       const glm::vec2& grabbed, Transform start)
    : m_handle(handle), m_frame(frame), m_lens(lens), m_grabbed(grabbed), m_start(std::move(start)),
      m_result(m_start) {}

void HandleDrag::move_to(const glm::vec2& pixel, bool snaps) {
    using enum Handle::Kind;
    if (m_handle.kind == Rotate) {
        rotate(pixel, snaps);
    } else if (m_handle.kind == ScaleAlong || m_handle.kind == ScaleEvenly) {
        scale(pixel, snaps);
    } else {
        translate(pixel, snaps);
    }
}

std::optional<glm::vec3> HandleDrag::point_on(const glm::vec3& normal,
                                              const glm::vec2& pixel) const {
    const Ray ray = m_lens.ray_through(pixel);
    const std::optional<float> distance = ray.distance_to_plane(m_frame.centre, normal);
    return distance ? std::optional(ray.at(*distance) - m_frame.centre) : std::nullopt;
}

float HandleDrag::travel_along(const glm::vec3& direction, const glm::vec2& pixel) const {
    const float small_step = m_lens.depth_of(m_frame.centre) / 100;
    const std::optional<glm::vec2> from = m_lens.pixel_of(m_frame.centre);
    const std::optional<glm::vec2> to = m_lens.pixel_of(m_frame.centre + direction * small_step);
    if (!from || !to || from == to) {
        return 0;
    }
    return glm::dot(pixel - m_grabbed, glm::normalize(*to - *from)) / m_frame.pixels;
}

void HandleDrag::translate(const glm::vec2& pixel, bool snaps) {
    glm::vec3 normal = m_lens.view().forward;
    glm::vec3 is_free(1);
    if (m_handle.kind == Handle::Kind::MoveAcross) {
        normal = axis();
        is_free[m_handle.axis] = 0;
    } else if (m_handle.kind == Handle::Kind::MoveAlong) {
        // Of the planes that hold the axis, the one that faces the eye best.
        normal = glm::normalize(
            glm::cross(axis(), glm::cross(axis(), m_frame.centre - m_lens.view().eye)));
        is_free = glm::mat3(1)[m_handle.axis];
    }
    const std::optional<glm::vec3> from = point_on(normal, m_grabbed);
    const std::optional<glm::vec3> to = point_on(normal, pixel);
    if (from && to) {
        const glm::vec3 way =
            in_steps(glm::transpose(m_frame.axes) * (*to - *from) * is_free, 0.25F, snaps);
        m_result.m_position = from_glm(to_glm(m_start.m_position) + m_frame.axes * way);
        m_summary = amount(glm::length(way), 2, " m");
    }
}

void HandleDrag::rotate(const glm::vec2& pixel, bool snaps) {
    const glm::vec3 to_eye = glm::normalize(m_lens.view().eye - m_frame.centre);
    float radians = 0;
    if (std::abs(glm::dot(axis(), to_eye)) < 0.25F) {
        // Seen from its edge, a ring is rolled like a wheel.
        radians = travel_along(glm::cross(axis(), to_eye), pixel);
    } else {
        const std::optional<glm::vec3> from = point_on(axis(), m_grabbed);
        const std::optional<glm::vec3> to = point_on(axis(), pixel);
        if (!from || !to) {
            return;
        }
        radians = std::atan2(glm::dot(glm::cross(*from, *to), axis()), glm::dot(*from, *to));
    }
    const float degrees = in_steps(glm::degrees(radians), 15, snaps);
    const glm::quat turned =
        glm::angleAxis(glm::radians(degrees), axis()) * to_glm(m_start.m_rotation);
    // Normalizing would change what the user typed, even with no turn.
    m_result.m_rotation = degrees == 0 ? m_start.m_rotation : from_glm(turned);
    m_summary = amount(degrees, 1, "°");
}

void HandleDrag::scale(const glm::vec2& pixel, bool snaps) {
    const bool is_even = m_handle.kind == Handle::Kind::ScaleEvenly;
    const float travel = travel_along(is_even ? m_lens.right() + m_lens.up() : axis(), pixel);
    // Nothing could be scaled back from 0.
    const float factor = std::max(1 + in_steps(travel, 0.1F, snaps), snaps ? 0.1F : 0.01F);
    glm::vec3 factors(is_even ? factor : 1);
    factors[m_handle.axis] = factor;
    m_result.m_scale = from_glm(to_glm(m_start.m_scale) * factors);
    m_summary = amount(factor, 2, " ×");
}

} // namespace sandbox::viewport
