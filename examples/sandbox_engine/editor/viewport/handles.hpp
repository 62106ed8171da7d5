// Where the handles of an object are on the screen.
#pragma once

#include "editor/viewport/lens.hpp"

#include <span>
#include <vector>

namespace sandbox::viewport {

enum class Tool { Move, Rotate, Scale };

struct Handle {
    enum class Kind { MoveAlong, MoveAcross, MoveFreely, Rotate, ScaleAlong, ScaleEvenly };

    Kind kind;
    /// 0 to 2. For MoveAcross, the one that stays.
    int axis = 0;

    bool operator==(const Handle&) const = default;
};

/// What the handles are arranged about.
struct HandleFrame {
    glm::vec3 centre;
    /// Its columns are at right angles, and of length 1.
    glm::mat3 axes;
    /// The length of a handle, in pixels at any distance.
    float pixels;
};

/// Scaling is always along the object's own axes, since a Transform cannot hold a shear.
HandleFrame frame_for(Tool tool, const Pose& pose, bool uses_own_axes, float pixels);

struct HandleShape {
    Handle handle;
    std::vector<glm::vec2> points;
    /// Whether the points go around a convex area, and not along a line.
    bool is_area = false;
};

/// Those that are seen too nearly end on to be dragged are left out.
std::vector<HandleShape> shapes_of(Tool tool, const HandleFrame& frame, const Lens& lens);

/// An area that holds the pixel, or else the nearest line within `reach`.
std::optional<Handle> handle_at(std::span<const HandleShape> shapes, const glm::vec2& pixel,
                                float reach);

} // namespace sandbox::viewport
