// The player's CameraComponent gives the view. F changes to a free camera and back, and V between
// first and third person. With no camera, or in editor mode, the view is the free camera's.
#pragma once

#include "resource/render_snapshot.hpp"

namespace sandbox {

class World;

/// What would be presented now.
View view_of(World& world);

/// Comes before the controllers, so that a motor follows the mouse in the same frame.
void add_camera_module(World& world);

} // namespace sandbox
