#pragma once

#include "editor/ui/theme.hpp"
#include "hot_reload/scripts.hpp"

#include <filesystem>
#include <string>

namespace sandbox {

/// Creates scripts, and shows how each is doing.
class ScriptPanel {
public:
    ScriptPanel(Scripts& scripts, std::filesystem::path root, std::filesystem::path data)
        : m_scripts(scripts), m_root(std::move(root)), m_data(std::move(data)) {}

    void draw(const Fonts& fonts);
    /// Asks once whether to trust the root, if that is needed.
    void draw_question(bool may_ask);
    void focus_name() { m_wants_focus = true; }
    /// The scripts that have failed or are paused.
    [[nodiscard]] int problems() const;

private:
    void draw_creation();
    void draw_script(const ScriptStatus& script);

    Scripts& m_scripts;
    std::filesystem::path m_root;
    std::filesystem::path m_data;
    std::string m_name;
    /// Why the last name was refused.
    std::string m_refusal;
    bool m_wants_focus = false;
    bool m_is_asking = true;
};

} // namespace sandbox
