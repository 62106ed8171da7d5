// Modal windows.
#pragma once

#include "editor/document/workspace.hpp"

#include <imgui.h>

#include <optional>
#include <vector>

namespace sandbox {

struct Choice {
    const char* label;
    std::optional<ImGuiKey> key{};
};

/// Call it in each frame. It returns the place of the choice that was made.
std::optional<std::size_t> draw_modal_question(const char* title, bool is_asking,
                                               const std::string& text, const std::string& error,
                                               const std::vector<Choice>& choices);

/// For as long as the workspace waits for an answer.
void draw_questions(Workspace& workspace);

} // namespace sandbox
