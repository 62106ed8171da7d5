// What is drawn over the scene, in the current ImGui window.
#pragma once

#include "editor/viewport/handles.hpp"
#include "editor/viewport/picking.hpp"

#include <string>

namespace sandbox::viewport {

/// `scale` is Ui::scale in all of these.
void draw_outline(const Lens& lens, const Bounds& bounds, const glm::mat4& to_world, float scale);
void draw_markers(std::span<const Marker> markers, GameObject selected, float scale);
void draw_handles(std::span<const HandleShape> shapes, std::optional<Handle> lit, float scale);
/// The world's axes as the lens sees them.
void draw_compass(const Lens& lens, const glm::vec2& centre, float scale);
/// Text on a dark plate. `pivot` is the share of its size that lies left of and above the place.
void draw_label(const std::string& text, const glm::vec2& place, const glm::vec2& pivot,
                float scale);

/// Buttons at the cursor, which change the two.
void draw_tool_strip(Tool& tool, bool& uses_own_axes, float scale);

} // namespace sandbox::viewport
