#include "editor/panels/panes.hpp"

#include "editor/ui/theme.hpp"

#include <algorithm>
#include <cmath>

namespace sandbox {
namespace {

constexpr float splitter_size = 4;

/// Returns whether it is being dragged.
bool draw_splitter(const char* id, ImVec2 from, ImVec2 to, ImGuiMouseCursor cursor) {
    ImGui::SetCursorScreenPos(from);
    ImGui::InvisibleButton(id, {std::max(to.x - from.x, 1.0F), std::max(to.y - from.y, 1.0F)});
    const bool is_lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
    if (is_lit) {
        ImGui::SetMouseCursor(cursor);
    }
    ImGui::GetWindowDrawList()->AddRectFilled(
        from, to, is_lit ? ImGui::GetColorU32(ImGuiCol_SeparatorActive) : palette::sunken);
    return ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1);
}

} // namespace

void Panes::arrange() {
    const float unit = ImGui::GetFontSize();
    m_from = ImGui::GetCursorScreenPos();
    m_to = ImGui::GetIO().DisplaySize;
    m_status_top = m_to.y - ImGui::GetFrameHeight();
    const auto pixels = [&](float size, float most) {
        return std::round(std::min(std::max(size, 5.0F) * unit, most));
    };
    m_objects_right = pixels(m_objects_width, m_to.x * 0.35F);
    m_inspector_left = m_to.x - pixels(m_inspector_width, m_to.x * 0.5F);
    m_drawer_top = m_status_top - pixels(m_drawer_height, (m_status_top - m_from.y) * 0.75F);

    const ImVec2 mouse = ImGui::GetMousePos();
    if (draw_splitter("objects", {m_objects_right, m_from.y},
                      {m_objects_right + splitter_size, m_drawer_top - splitter_size},
                      ImGuiMouseCursor_ResizeEW)) {
        m_objects_width = (mouse.x - splitter_size / 2) / unit;
    }
    if (draw_splitter("inspector", {m_inspector_left - splitter_size, m_from.y},
                      {m_inspector_left, m_status_top}, ImGuiMouseCursor_ResizeEW)) {
        m_inspector_width = (m_to.x - mouse.x - splitter_size / 2) / unit;
    }
    if (draw_splitter("drawer", {0, m_drawer_top - splitter_size},
                      {m_inspector_left - splitter_size, m_drawer_top},
                      ImGuiMouseCursor_ResizeNS)) {
        m_drawer_height = (m_status_top - mouse.y - splitter_size / 2) / unit;
    }
}

void Panes::begin(Pane pane) const {
    const auto begin_child = [](const char* id, ImVec2 from, ImVec2 to, ImGuiCol background,
                                ImGuiWindowFlags flags) {
        ImGui::SetCursorScreenPos(from);
        ImGui::PushStyleColor(ImGuiCol_ChildBg, ImGui::GetStyleColorVec4(background));
        ImGui::BeginChild(id, {std::max(to.x - from.x, 4.0F), std::max(to.y - from.y, 4.0F)}, false,
                          flags | ImGuiWindowFlags_NoScrollbar |
                              ImGuiWindowFlags_NoScrollWithMouse);
        ImGui::PopStyleColor();
    };
    const float right = m_inspector_left - splitter_size;
    const float bottom = m_drawer_top - splitter_size;
    constexpr ImGuiWindowFlags padded = ImGuiWindowFlags_AlwaysUseWindowPadding;
    switch (pane) {
    case Pane::Objects:
        begin_child("Objects", m_from, {m_objects_right, bottom}, ImGuiCol_WindowBg, padded);
        break;
    case Pane::View:
        begin_child("View", {m_objects_right + splitter_size, m_from.y}, {right, bottom},
                    ImGuiCol_WindowBg, ImGuiWindowFlags_NoBackground);
        break;
    case Pane::Drawer:
        begin_child("Drawer", {0, m_drawer_top}, {right, m_status_top}, ImGuiCol_WindowBg, padded);
        break;
    case Pane::Inspector:
        begin_child("Inspector", {m_inspector_left, m_from.y}, {m_to.x, m_status_top},
                    ImGuiCol_WindowBg, padded);
        break;
    case Pane::Status: begin_child("Status", {0, m_status_top}, m_to, ImGuiCol_MenuBarBg, 0); break;
    }
}

} // namespace sandbox
