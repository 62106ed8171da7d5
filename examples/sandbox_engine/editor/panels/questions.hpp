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

/// Call it in each frame. It returns the place of the choice that was made. `draw_more` draws what
/// lies between the text and the error.
std::optional<std::size_t> draw_modal_question(const char* title, bool is_asking,
                                               const std::string& text, const std::string& error,
                                               const std::vector<Choice>& choices,
                                               const std::function<void()>& draw_more = {});

/// Asks for the name of a new file.
class NameQuestion {
public:
    /// Its error keeps the question open.
    using Create = std::function<reflgen::Result<void>(const std::string& url)>;

    /// `kind` is as for url_for_new_asset.
    void ask(const char* title, std::string kind, Create create);
    [[nodiscard]] bool is_asking() const { return static_cast<bool>(m_create); }
    /// Call it in each frame.
    void draw();

private:
    const char* m_title = "New file";
    std::string m_kind;
    Create m_create;
    std::string m_name;
    std::string m_error;
};

/// For as long as the workspace waits for an answer.
void draw_questions(Workspace& workspace);

} // namespace sandbox
