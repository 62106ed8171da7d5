// The player's CameraComponent gives the view. F changes to a free camera and back, and V between
// first and third person. With no camera, or in editor mode, the view is the free camera's.
#pragma once

#include "function/saving/system_state.hpp"
#include "resource/render_snapshot.hpp"

#include <array>
#include <optional>

namespace sandbox {

class World;

/// What would be presented now.
View view_of(World& world);

/// Comes before the controllers, so that a motor follows the mouse in the same frame.
void add_camera_module(World& world);

namespace saved {

STRUCT(Camera) : SystemState {
    bool m_wants_free_camera = false;
    bool m_swaps_person = false;
    /// The free camera's eye, forward and up, once it has been used.
    std::optional<std::array<Vector3, 3>> m_free_view;

    void capture(World& world) override;
    void restore(World& world) const override;
};

} // namespace saved
} // namespace sandbox
