#include "editor/panels/object_picker.hpp"

#include "editor/panels/controls.hpp"
#include "function/framework/object_record.hpp"

namespace sandbox {

bool ObjectPicker::draw(World& world, ObjectId& id) {
    const GameObject object = world.find_by_id(id);
    const bool is_missing = !id.empty() && !object;
    const std::string shown = is_missing ? "Not in this level: " + id : object.name();
    ImGui::PushStyleColor(ImGuiCol_Text, is_missing ? palette::warning : palette::text);
    const bool is_open = ImGui::BeginCombo("##object", id.empty() ? "None" : shown.c_str(),
                                           ImGuiComboFlags_HeightLarge);
    ImGui::PopStyleColor();
    std::optional<ObjectId> picked;
    if (is_open) {
        picked = draw_choices(world, id);
        if (picked) {
            ImGui::CloseCurrentPopup();
        }
        ImGui::EndCombo();
    } else if (ObjectId dropped = dropped_object(); !dropped.empty()) {
        picked = std::move(dropped);
    }
    return picked && std::exchange(id, *picked) != *picked;
}

std::optional<ObjectId> ObjectPicker::draw_choices(World& world, const ObjectId& current) {
    if (ImGui::IsWindowAppearing()) {
        m_search.clear();
        ImGui::SetKeyboardFocusHere();
    }
    const bool picks_first = search_box(m_search, "Search", ImGui::GetFontSize() * 12);
    const std::vector<GameObject> matches = objects_matching(world, m_search);
    std::optional<ObjectId> picked;
    if (picks_first && !matches.empty()) {
        picked = matches.front().id();
    }
    if (ImGui::Selectable("None", current.empty())) {
        picked = ObjectId();
    }
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(matches.size()));
    while (clipper.Step()) {
        for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
            const ObjectRecord& record = record_of(matches[static_cast<std::size_t>(index)]);
            const float left = ImGui::GetCursorPosX();
            ImGui::PushID(index);
            if (ImGui::Selectable("##choice", record.id == current)) {
                picked = record.id;
            }
            ImGui::PopID();
            ImGui::SameLine(left);
            draw_text(record.name.substr(0, record.name.find('\n')), palette::text);
        }
    }
    return picked;
}

} // namespace sandbox
