#include "editor/panels/controls.hpp"

#include "function/framework/object_record.hpp"
#include "function/framework/world.hpp"

#include <imgui_stdlib.h>

#include <algorithm>
#include <cctype>

namespace sandbox {
namespace {

std::string dropped_text(const char* kind, bool (*is_wanted)(std::string_view text)) {
    const ImGuiPayload* payload = ImGui::GetDragDropPayload();
    if (payload == nullptr || !payload->IsDataType(kind)) {
        return {};
    }
    const std::string text(static_cast<const char*>(payload->Data),
                           static_cast<std::size_t>(payload->DataSize));
    if ((is_wanted != nullptr && !is_wanted(text)) || !ImGui::BeginDragDropTarget()) {
        return {};
    }
    const bool is_dropped = ImGui::AcceptDragDropPayload(kind) != nullptr;
    ImGui::EndDragDropTarget();
    return is_dropped ? text : "";
}

} // namespace

std::string dropped_url(bool (*is_wanted)(std::string_view url)) {
    return dropped_text(url_payload, is_wanted);
}

std::string dropped_object() { return dropped_text(object_payload, nullptr); }

bool matches_search(std::string_view text, std::string_view search) {
    const auto lower = [](unsigned char letter) { return std::tolower(letter); };
    while (!search.empty()) {
        const std::string_view word = search.substr(0, search.find(' '));
        if (!word.empty() && std::ranges::search(text, word, {}, lower, lower).empty()) {
            return false;
        }
        search.remove_prefix(std::min(word.size() + 1, search.size()));
    }
    return true;
}

std::vector<GameObject> objects_matching(const World& world, std::string_view search) {
    std::vector<GameObject> matches = world.objects();
    std::erase_if(matches, [&](GameObject object) {
        return !matches_search(record_of(object).name, search);
    });
    return matches;
}

bool search_box(std::string& search, const char* hint, float width) {
    ImGui::SetNextItemWidth(width);
    ImGui::InputTextWithHint("##search", hint, &search, ImGuiInputTextFlags_AutoSelectAll);
    return ImGui::IsItemDeactivated() && ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Enter));
}

void draw_text(std::string_view text, ImU32 colour) {
    ImGui::PushStyleColor(ImGuiCol_Text, colour);
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
    ImGui::PopStyleColor();
}

void draw_dim_text(std::string_view text) { draw_text(text, palette::dim_text); }

void draw_wrapped_text(std::string_view text, ImU32 colour) {
    ImGui::PushTextWrapPos();
    draw_text(text, colour);
    ImGui::PopTextWrapPos();
}

void show_tooltip(std::string_view text) {
    if (!text.empty() && ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) {
        ImGui::BeginTooltip();
        ImGui::PushTextWrapPos(ImGui::GetFontSize() * 30);
        ImGui::TextUnformatted(text.data(), text.data() + text.size());
        ImGui::PopTextWrapPos();
        ImGui::EndTooltip();
    }
}

void draw_pane_title(const Fonts& fonts, const char* title, const std::string& note) {
    ImGui::PushFont(fonts.bold);
    ImGui::TextUnformatted(title);
    ImGui::PopFont();
    ImGui::SameLine();
    draw_dim_text(note);
}

} // namespace sandbox
