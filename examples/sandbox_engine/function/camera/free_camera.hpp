#pragma once

#include "platform/input.hpp"
#include "resource/asset_manager.hpp"
#include "resource/render_snapshot.hpp"

namespace sandbox {

/// In degrees. Any further, and a view would flip.
inline constexpr float steepest_pitch = 85;

/// The view of the global camera_config. What that lacks is as in a default View.
View configured_view(AssetManager& assets);

/// How far the mouse turns a view of this width, in degrees to the left and down.
glm::vec2 mouse_turn(const Input& input, float horizontal_fov);

/// Turns the view by the mouse, and moves it by the keys, at most this far.
void fly_freely(View& view, const Input& input, float distance);

} // namespace sandbox
