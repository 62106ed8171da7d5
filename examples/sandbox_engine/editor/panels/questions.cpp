#include "editor/panels/questions.hpp"

#include "editor/document/names.hpp"
#include "editor/panels/controls.hpp"

#include <imgui_stdlib.h>

#include <array>

namespace sandbox {

std::optional<std::size_t> draw_modal_question(const char* title, bool is_asking,
                                               const std::string& text, const std::string& error,
                                               const std::vector<Choice>& choices,
                                               const std::function<void()>& draw_more) {
    if (is_asking) {
        ImGui::OpenPopup(title);
    }
    ImGui::SetNextWindowPos(ImGui::GetMainViewport()->GetCenter(), ImGuiCond_Always, {0.5F, 0.5F});
    if (!ImGui::BeginPopupModal(title, nullptr,
                                ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove)) {
        return std::nullopt;
    }
    const ImVec2 size(ImGui::GetFontSize() * 8, 0);
    ImGui::PushTextWrapPos(size.x * 3);
    ImGui::TextUnformatted(text.c_str());
    if (draw_more) {
        draw_more();
    }
    if (!error.empty()) {
        draw_text(error, palette::error);
    }
    ImGui::PopTextWrapPos();
    ImGui::Spacing();
    std::optional<std::size_t> chosen;
    for (std::size_t index = 0; index < choices.size(); ++index) {
        const auto& [label, key] = choices[index];
        const ImGuiCol colour = key == ImGuiKey_Enter ? ImGuiCol_Header : ImGuiCol_Button;
        ImGui::PushStyleColor(ImGuiCol_Button, ImGui::GetStyleColorVec4(colour));
        const bool is_typed = key && !ImGui::IsWindowAppearing() &&
                              ImGui::IsKeyPressed(ImGui::GetKeyIndex(*key), false);
        if ((ImGui::Button(label, size) || is_typed) && is_asking) {
            chosen = index;
        }
        ImGui::PopStyleColor();
        ImGui::SameLine();
    }
    if (chosen || !is_asking) {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
    return chosen;
}

void NameQuestion::ask(const char* title, std::string kind, Create create) {
    m_title = title;
    m_kind = std::move(kind);
    m_create = std::move(create);
    m_name.clear();
    m_error.clear();
}

void NameQuestion::draw() {
    const auto draw_field = [&] {
        if (ImGui::IsWindowAppearing()) {
            ImGui::SetKeyboardFocusHere();
        }
        ImGui::SetNextItemWidth(ImGui::GetFontSize() * 24);
        ImGui::InputText("##name", &m_name);
        draw_dim_text(url_for_new_asset(m_name.empty() ? "NAME" : m_name, m_kind));
    };
    const auto choice =
        draw_modal_question(m_title, is_asking(), "Its name, or its URL:", m_error,
                            {{"Create", ImGuiKey_Enter}, {"Cancel", ImGuiKey_Escape}}, draw_field);
    if (choice == 0) {
        const reflgen::Result<void> created = m_name.empty()
                                                  ? reflgen::Error("It needs a name.")
                                                  : m_create(url_for_new_asset(m_name, m_kind));
        m_error = created ? "" : created.error().message();
    }
    if (choice == 1 || (choice && m_error.empty())) {
        m_create = nullptr;
    }
}

void draw_questions(Workspace& workspace) {
    const std::string level = workspace.document().files().level_url();
    const bool has_conflict = !workspace.conflict().empty();
    const std::string& failure = workspace.save_failure();
    if (const auto choice = draw_modal_question(
            "Unsaved changes", workspace.is_asking() && !has_conflict,
            "Save the changes to " + level + '?', failure.empty() ? "" : "Not saved: " + failure,
            {{"Save", ImGuiKey_Enter}, {"Don't save"}, {"Cancel", ImGuiKey_Escape}})) {
        using enum Workspace::Answer;
        workspace.answer(std::array{Save, Discard, Cancel}.at(*choice));
    }
    if (const auto choice = draw_modal_question(
            "Changed outside", has_conflict,
            level +
                " was changed outside the editor. If you keep yours, the file is first copied to " +
                level + ".theirs.",
            workspace.conflict(), {{"Keep mine"}, {"Cancel", ImGuiKey_Escape}})) {
        workspace.answer(*choice == 0 ? Workspace::Answer::Save : Workspace::Answer::Cancel);
    }
}

} // namespace sandbox
