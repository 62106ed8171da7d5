#include "editor/panels/unsaved_question.hpp"

#include "editor/panels/controls.hpp"

namespace sandbox {

void draw_unsaved_question(Workspace& workspace) {
    const char* title = "Unsaved changes";
    if (workspace.is_asking()) {
        ImGui::OpenPopup(title);
    }
    ImGui::SetNextWindowPos(ImGui::GetMainViewport()->GetCenter(), ImGuiCond_Always, {0.5F, 0.5F});
    if (!ImGui::BeginPopupModal(title, nullptr,
                                ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove)) {
        return;
    }
    const ImVec2 size(ImGui::GetFontSize() * 8, 0);
    ImGui::PushTextWrapPos(size.x * 3);
    ImGui::Text("Save the changes to %s?", workspace.document().files().level_url().c_str());
    if (!workspace.save_failure().empty()) {
        draw_text("Not saved: " + workspace.save_failure(), palette::error);
    }
    ImGui::PopTextWrapPos();
    ImGui::Spacing();
    const auto offer = [&](const char* label, Workspace::Answer answer, bool is_typed) {
        if (ImGui::Button(label, size) || (is_typed && !ImGui::IsWindowAppearing())) {
            workspace.answer(answer);
        }
        ImGui::SameLine();
    };
    const auto is_pressed = [](ImGuiKey key) {
        return ImGui::IsKeyPressed(ImGui::GetKeyIndex(key), false);
    };
    ImGui::PushStyleColor(ImGuiCol_Button, ImGui::GetStyleColorVec4(ImGuiCol_Header));
    offer("Save", Workspace::Answer::Save, is_pressed(ImGuiKey_Enter));
    ImGui::PopStyleColor();
    offer("Don't save", Workspace::Answer::Discard, false);
    offer("Cancel", Workspace::Answer::Cancel, is_pressed(ImGuiKey_Escape));
    if (!workspace.is_asking()) {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

} // namespace sandbox
