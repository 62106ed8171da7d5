#pragma once

#include <imgui.h>

namespace sandbox {

enum class Pane { Objects, View, Drawer, Inspector, Status };

/// Divides what is left of the current window:
///
///     Objects | View | Inspector
///     Drawer         |
///     Status
class Panes {
public:
    /// Draws the splitters, which the user can drag. Call it before `begin`.
    void arrange();
    /// Begins a child window, which ImGui::EndChild ends.
    void begin(Pane pane) const;

private:
    // In heights of the font. A small window shows less, and these stay as the user set them.
    float m_objects_width = 14;
    float m_inspector_width = 24;
    float m_drawer_height = 13;

    // The edges, in pixels.
    ImVec2 m_from;
    ImVec2 m_to;
    float m_objects_right = 0;
    float m_inspector_left = 0;
    float m_drawer_top = 0;
    float m_status_top = 0;
};

} // namespace sandbox
