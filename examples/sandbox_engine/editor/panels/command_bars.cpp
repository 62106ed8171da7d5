#include "editor/panels/command_bars.hpp"

#include "editor/panels/controls.hpp"

namespace sandbox {
namespace {

const MenuCommand* draw_menu(const Menu& menu) {
    const MenuCommand* given = nullptr;
    if (ImGui::BeginMenu(menu.title)) {
        for (const MenuCommand& command : menu.commands) {
            if (ImGui::MenuItem(command.label.c_str(), command.shortcut.text, false,
                                command.is_enabled)) {
                given = &command;
            }
        }
        ImGui::EndMenu();
    }
    return given;
}

bool draw_tool_button(const MenuCommand& command) {
    ImGui::BeginDisabled(!command.is_enabled);
    ImGui::PushStyleColor(ImGuiCol_Button,
                          command.is_on ? ImGui::GetColorU32(ImGuiCol_ButtonActive) : 0);
    const bool is_clicked = ImGui::Button(command.button);
    ImGui::PopStyleColor();
    ImGui::EndDisabled();
    const char* keys = command.shortcut.text;
    show_tooltip(keys != nullptr ? command.label + " (" + keys + ')' : command.label);
    ImGui::SameLine(0, 2);
    return is_clicked;
}

const MenuCommand* draw_tool_bar(const std::vector<Menu>& menus) {
    const MenuCommand* given = nullptr;
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    const float top = ImGui::GetCursorScreenPos().y;
    const float bottom = top + ImGui::GetFrameHeight() + padding.y * 2;
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddRectFilled({0, top}, {ImGui::GetWindowWidth(), bottom}, palette::panel);
    canvas.AddRectFilled({0, bottom}, {ImGui::GetWindowWidth(), bottom + 2}, palette::sunken);
    ImGui::SetCursorScreenPos({padding.x, top + padding.y});
    for (const Menu& menu : menus) {
        bool has_buttons = false;
        for (const MenuCommand& command : menu.commands) {
            has_buttons = has_buttons || command.button != nullptr;
            given = command.button != nullptr && draw_tool_button(command) ? &command : given;
        }
        if (has_buttons) {
            const ImVec2 at = ImGui::GetCursorScreenPos();
            canvas.AddLine({at.x + padding.x, at.y}, {at.x + padding.x, bottom - padding.y},
                           palette::raised);
            ImGui::SetCursorScreenPos({at.x + padding.x * 2, at.y});
        }
    }
    ImGui::NewLine();
    ImGui::SetCursorScreenPos({0, bottom + 2});
    return given;
}

const MenuCommand* find_pressed(const std::vector<Menu>& menus, const Ui& ui) {
    for (const Menu& menu : menus) {
        for (const MenuCommand& command : menu.commands) {
            if (command.is_enabled && command.shortcut.text != nullptr &&
                ui.was_pressed(command.shortcut.key, command.shortcut.modifiers)) {
                return &command;
            }
        }
    }
    return nullptr;
}

} // namespace

const MenuCommand* draw_command_bars(const std::vector<Menu>& menus, const Ui& ui) {
    // Not in the middle of a drag.
    const MenuCommand* given =
        ImGui::IsMouseDown(ImGuiMouseButton_Left) ? nullptr : find_pressed(menus, ui);
    const auto note = [&](const MenuCommand* command) {
        given = command != nullptr ? command : given;
    };
    if (ImGui::BeginMenuBar()) {
        for (const Menu& menu : menus) {
            note(draw_menu(menu));
        }
        ImGui::EndMenuBar();
    }
    note(draw_tool_bar(menus));
    return given;
}

} // namespace sandbox
