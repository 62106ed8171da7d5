// The menu bar, the tool bar and the shortcuts, which all give the same commands.
#pragma once

#include "editor/ui/ui.hpp"

#include <functional>
#include <string>
#include <vector>

namespace sandbox {

struct Shortcut {
    /// As menus show it.
    const char* text = nullptr;
    KeyCode key{};
    Modifiers modifiers{};
};

struct MenuCommand {
    std::string label;
    Shortcut shortcut;
    bool is_enabled;
    std::function<void()> run;
    /// Its button's text, if the tool bar has one.
    const char* button = nullptr;
    /// Whether that button is lit.
    bool is_on = false;
};

struct Menu {
    const char* title;
    std::vector<MenuCommand> commands;
};

/// Draws both bars in the current window. Returns the command that the user gave, or null.
const MenuCommand* draw_command_bars(const std::vector<Menu>& menus, const Ui& ui);

} // namespace sandbox
