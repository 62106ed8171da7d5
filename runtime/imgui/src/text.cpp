// Strings, on one line or several.
#include "editors.hpp"
#include "layout.hpp"

#include <reflgen/json.hpp>

#include <algorithm>

namespace reflgen::imgui {
namespace {

int resize_text(ImGuiInputTextCallbackData* data) {
    auto& text = *static_cast<std::string*>(data->UserData);
    text.resize(static_cast<std::size_t>(data->BufTextLen));
    data->Buf = text.data();
    return 0;
}

bool input_lines(std::string& text) {
    const auto lines = std::clamp<std::ptrdiff_t>(std::ranges::count(text, '\n') + 2, 4, 16);
    const float height = static_cast<float>(lines) * ImGui::GetTextLineHeight() +
                         2 * ImGui::GetStyle().FramePadding.y;
    return ImGui::InputTextMultiline(
        "##lines", text.data(), text.size() + 1, {ImGui::CalcItemWidth(), height},
        ImGuiInputTextFlags_CallbackResize | ImGuiInputTextFlags_AllowTabInput, resize_text, &text);
}

/// Why ImGui would damage the text by editing it, or else nothing.
std::string_view obstacle_in(const std::string& text) {
    unsigned char highest = 0;
    for (const char letter : text) {
        highest = std::max(highest, static_cast<unsigned char>(letter));
    }
    if (text.find('\0') != std::string::npos) {
        return "This text holds a NUL, so it cannot be edited here.";
    }
    if (highest >= 0x80 && !json::write(text)) {
        return "This text is not UTF-8, so it cannot be edited here.";
    }
    // Until 1.91.2, ImGui edited a copy that was made of ImWchar.
    if (highest >= 0xF0 && sizeof(ImWchar) == 2 && IMGUI_VERSION_NUM < 19120) {
        return "This text holds characters that this build of Dear ImGui cannot edit.";
    }
    return {};
}

/// One line or several, as the text needs or the user asks. Returns whether the text changed.
bool input_text(std::string& text) {
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    const ImGuiID asked = ImGui::GetID("asked for lines");
    const ImGuiID typing = ImGui::GetID("typing lines");
    const bool has_lines =
        storage.GetBool(asked) || storage.GetBool(typing) || text.find('\n') != std::string::npos;
    const bool changed = has_lines ? input_lines(text) : input_line(text);
    if (has_lines) {
        // The box stays when its last line break is deleted.
        storage.SetBool(typing, ImGui::IsItemActive());
    }
    if (ImGui::IsItemHovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Right)) {
        ImGui::OpenPopup("text menu");
    }
    return changed;
}

void draw_text_menu() {
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    const ImGuiID asked = ImGui::GetID("asked for lines");
    if (ImGui::BeginPopup("text menu")) {
        if (ImGui::MenuItem("Several lines", nullptr, storage.GetBool(asked))) {
            storage.SetBool(asked, !storage.GetBool(asked));
        }
        ImGui::EndPopup();
    }
}

template <class Input> std::optional<std::string> when_entered(std::string text, Input input) {
    const Note draft("typed");
    const std::string before = text;
    text = draft.text().value_or(before);
    if (input(text)) {
        draft.set(text);
    }
    if (ImGui::IsItemActive()) {
        return std::nullopt;
    }
    draft.clear();
    return ImGui::IsItemDeactivated() && text != before ? std::optional(text) : std::nullopt;
}

Edited string_cell(const Node& node) {
    const std::string before = *node.value.get<std::string>();
    std::string text = before;
    if (const std::string_view obstacle = obstacle_in(text); !obstacle.empty()) {
        ImGui::BeginDisabled();
        input_text(text);
        ImGui::EndDisabled();
        tooltip(obstacle);
        return {};
    }
    Edited edited;
    if (node.waits_for_enter) {
        const std::optional<std::string> entered = when_entered(text, input_text);
        edited.changed = edited.finished = entered && node.store(*entered);
    } else {
        edited = gradual_edit(input_text(text) && node.store(text) && text != before);
    }
    draw_text_menu();
    return edited;
}

} // namespace

const Editor string_editor{string_cell};

bool input_line(std::string& text, const char* hint) {
    return ImGui::InputTextWithHint("##line", hint, text.data(), text.size() + 1,
                                    ImGuiInputTextFlags_CallbackResize, resize_text, &text);
}

std::optional<std::string> enter_line(std::string text) {
    return when_entered(std::move(text), [](std::string& line) { return input_line(line); });
}

} // namespace reflgen::imgui
