#include "editor/viewport/handles.hpp"

#include <algorithm>
#include <cmath>

namespace sandbox::viewport {
namespace {

/// Collects shapes whose points are given from the centre, in lengths of a handle.
class ShapeList {
public:
    ShapeList(const HandleFrame& frame, const Lens& lens)
        : m_frame(frame), m_lens(lens),
          m_length(frame.pixels * lens.depth_of(frame.centre) / lens.focal_length()),
          m_to_eye(glm::normalize(lens.view().eye - frame.centre)) {}

    void add_shaft(Handle::Kind kind, int axis) {
        const glm::vec3 along = m_frame.axes[axis];
        if (std::abs(glm::dot(along, m_to_eye)) < 0.98F) {
            add({kind, axis}, {along * 0.16F, along}, false);
        }
    }

    /// In the quarter that is nearest the eye.
    void add_square(int axis) {
        const auto nearer = [&](int other) {
            const glm::vec3 along = m_frame.axes[other % 3];
            return glm::dot(along, m_to_eye) < 0 ? -along : along;
        };
        const glm::vec3 u = nearer(axis + 1);
        const glm::vec3 v = nearer(axis + 2);
        constexpr float inner = 0.28F;
        constexpr float outer = 0.52F;
        if (std::abs(glm::dot(m_frame.axes[axis], m_to_eye)) > 0.2F) {
            add({Handle::Kind::MoveAcross, axis},
                {(u + v) * inner, u * outer + v * inner, (u + v) * outer, u * inner + v * outer},
                true);
        }
    }

    /// Only its near side, unless it faces the eye.
    void add_ring(int axis) {
        const glm::vec3 u = m_frame.axes[(axis + 1) % 3];
        const glm::vec3 v = m_frame.axes[(axis + 2) % 3];
        const float nearest = std::atan2(glm::dot(v, m_to_eye), glm::dot(u, m_to_eye));
        const bool faces_eye = std::abs(glm::dot(m_frame.axes[axis], m_to_eye)) > 0.9F;
        const float sweep = glm::radians(faces_eye ? 360.0F : 200.0F);
        constexpr int steps = 48;
        std::vector<glm::vec3> points;
        for (int step = 0; step <= steps; ++step) {
            const float angle = nearest + sweep * (static_cast<float>(step) / steps - 0.5F);
            points.push_back(u * std::cos(angle) + v * std::sin(angle));
        }
        add({Handle::Kind::Rotate, axis}, points, false);
    }

    void add_centre(Handle::Kind kind) {
        const glm::vec3 u = m_lens.right() * 0.08F;
        const glm::vec3 v = m_lens.up() * 0.08F;
        add({kind}, {v - u, v + u, u - v, -u - v}, true);
    }

    std::vector<HandleShape> take() { return std::move(m_shapes); }

private:
    void add(Handle handle, const std::vector<glm::vec3>& points, bool is_area) {
        HandleShape shape{handle, {}, is_area};
        for (const glm::vec3& point : points) {
            const std::optional<glm::vec2> pixel =
                m_lens.pixel_of(m_frame.centre + point * m_length);
            if (!pixel) {
                return;
            }
            shape.points.push_back(*pixel);
        }
        m_shapes.push_back(std::move(shape));
    }

    const HandleFrame& m_frame;
    const Lens& m_lens;
    float m_length;
    glm::vec3 m_to_eye;
    std::vector<HandleShape> m_shapes;
};

bool holds(const std::vector<glm::vec2>& corners, const glm::vec2& pixel) {
    std::size_t left_turns = 0;
    for (std::size_t at = 0; at < corners.size(); ++at) {
        const glm::vec2 edge = corners[(at + 1) % corners.size()] - corners[at];
        const glm::vec2 offset = pixel - corners[at];
        left_turns += edge.x * offset.y > edge.y * offset.x ? 1U : 0U;
    }
    return left_turns == 0 || left_turns == corners.size();
}

float distance_to_segment(const glm::vec2& from, const glm::vec2& to, const glm::vec2& pixel) {
    const glm::vec2 along = to - from;
    const float share = glm::dot(pixel - from, along) / std::max(glm::dot(along, along), 1e-6F);
    return glm::distance(from + along * std::clamp(share, 0.0F, 1.0F), pixel);
}

} // namespace

HandleFrame frame_for(Tool tool, const Pose& pose, bool uses_own_axes, float pixels) {
    const bool turns = uses_own_axes || tool == Tool::Scale;
    return {pose.position, turns ? glm::mat3_cast(pose.rotation) : glm::mat3(1), pixels};
}

std::vector<HandleShape> shapes_of(Tool tool, const HandleFrame& frame, const Lens& lens) {
    using enum Handle::Kind;
    ShapeList shapes(frame, lens);
    if (tool != Tool::Rotate) {
        shapes.add_centre(tool == Tool::Move ? MoveFreely : ScaleEvenly);
    }
    for (int axis = 0; axis < 3; ++axis) {
        if (tool == Tool::Move) {
            shapes.add_square(axis);
            shapes.add_shaft(MoveAlong, axis);
        } else if (tool == Tool::Rotate) {
            shapes.add_ring(axis);
        } else {
            shapes.add_shaft(ScaleAlong, axis);
        }
    }
    return shapes.take();
}

std::optional<Handle> handle_at(std::span<const HandleShape> shapes, const glm::vec2& pixel,
                                float reach) {
    std::optional<Handle> nearest;
    for (const HandleShape& shape : shapes) {
        if (shape.is_area && holds(shape.points, pixel)) {
            return shape.handle;
        }
        for (std::size_t at = 1; !shape.is_area && at < shape.points.size(); ++at) {
            const float distance =
                distance_to_segment(shape.points[at - 1], shape.points[at], pixel);
            if (distance < reach) {
                reach = distance;
                nearest = shape.handle;
            }
        }
    }
    return nearest;
}

} // namespace sandbox::viewport
