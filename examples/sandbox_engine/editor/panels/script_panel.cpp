#include "editor/panels/script_panel.hpp"

#include "core/log.hpp"
#include "editor/panels/controls.hpp"
#include "editor/panels/questions.hpp"
#include "hot_reload/trust.hpp"

#include <imgui_stdlib.h>

namespace sandbox {
namespace {

void draw_script_state(ScriptStatus::State state) {
    switch (state) {
    case ScriptStatus::State::Building: draw_text("Building", palette::accent); break;
    case ScriptStatus::State::Running: draw_text("Running", palette::success); break;
    case ScriptStatus::State::Paused: draw_text("Paused", palette::warning); break;
    case ScriptStatus::State::Failed: draw_text("Failed", palette::error); break;
    }
}

void draw_script_message(const ScriptStatus& script) {
    if (!script.message.empty()) {
        const bool has_failed = script.state == ScriptStatus::State::Failed;
        ImGui::Separator();
        draw_wrapped_text(script.name + ":\n" + script.message,
                          has_failed ? palette::error : palette::warning);
    }
}

} // namespace

int ScriptPanel::problems() const {
    return static_cast<int>(
        std::ranges::count_if(m_scripts.statuses(), [](const ScriptStatus& script) {
            return script.state == ScriptStatus::State::Failed ||
                   script.state == ScriptStatus::State::Paused;
        }));
}

void ScriptPanel::draw(const Fonts& fonts) {
    draw_creation();
    ImGui::BeginChild("scripts");
    const std::vector<ScriptStatus> scripts = m_scripts.statuses();
    if (m_scripts.awaits_trust()) {
        m_is_asking = ImGui::Button("Trust this folder...") || m_is_asking;
    } else if (scripts.empty()) {
        draw_dim_text(
            "A script is one C++ file. Each time you save it, it is built and swapped in.");
    }
    for (const ScriptStatus& script : scripts) {
        ImGui::PushID(script.name.c_str());
        draw_script(script);
        ImGui::PopID();
    }
    // Below them all, since a compiler may print pages.
    ImGui::PushFont(fonts.mono);
    std::ranges::for_each(scripts, draw_script_message);
    ImGui::PopFont();
    ImGui::EndChild();
}

void ScriptPanel::draw_question(bool may_ask) {
    const bool is_asking = may_ask && m_is_asking && m_scripts.awaits_trust();
    const std::string text =
        m_root.string() + " has C++ scripts. They can do anything on this computer that you can.";
    // No key says yes, so that typing cannot.
    if (const auto choice =
            draw_modal_question("Trust this folder?", is_asking, text, "",
                                {{"Trust and run"}, {"Not now", ImGuiKey_Escape}})) {
        m_is_asking = false;
        if (*choice == 0) {
            log::check(trust(m_root));
        }
    }
}

void ScriptPanel::draw_creation() {
    if (std::exchange(m_wants_focus, false)) {
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(ImGui::GetFontSize() * 14);
    const bool is_entered = ImGui::InputTextWithHint("##name", "Name of a new script", &m_name,
                                                     ImGuiInputTextFlags_EnterReturnsTrue);
    ImGui::SameLine();
    if (ImGui::Button("Create") || is_entered) {
        const reflgen::Result<std::filesystem::path> made =
            create_own_script(m_root, m_data, m_name);
        m_refusal = made ? "" : made.error().message();
        if (made) {
            log::info("created " + made->string());
            m_name.clear();
        }
    }
    if (!m_refusal.empty()) {
        draw_wrapped_text(m_refusal, palette::error);
    }
}

void ScriptPanel::draw_script(const ScriptStatus& script) {
    const float unit = ImGui::GetFontSize();
    ImGui::AlignTextToFramePadding();
    draw_script_state(script.state);
    show_tooltip("Loads: " + std::to_string(script.loads) +
                 "\nFailed builds: " + std::to_string(script.failed_builds));
    ImGui::SameLine(unit * 5);
    ImGui::TextUnformatted(script.name.c_str());
    ImGui::SameLine();
    if (script.state == ScriptStatus::State::Paused) {
        if (ImGui::Button("Resume")) {
            m_scripts.resume(script.name);
        }
        ImGui::SameLine();
    }
    if (ImGui::Button("Copy path")) {
        std::error_code no_working_folder;
        ImGui::SetClipboardText(
            std::filesystem::absolute(script.source, no_working_folder).c_str());
    }
    ImGui::SameLine();
    draw_dim_text(script.source.string());
}

} // namespace sandbox
