#include "editor/panels/object_list.hpp"

#include "editor/panels/controls.hpp"
#include "editor/panels/placing.hpp"
#include "function/framework/object_record.hpp"

namespace sandbox {
namespace {

/// Returns whether it was clicked, with either button.
bool draw_object_row(GameObject object, bool is_selected) {
    const ObjectRecord& record = record_of(object);
    const float left = ImGui::GetCursorPosX();
    ImGui::PushID(static_cast<int>(object.entity().index));
    ImGui::Selectable("##row", is_selected);
    ImGui::PopID();
    const bool is_clicked = ImGui::IsItemClicked() || ImGui::IsItemClicked(ImGuiMouseButton_Right);

    // A filled mark for an instance of a definition, and a hollow one for any other object.
    const float size = ImGui::GetFontSize();
    const ImVec2 mark(ImGui::GetWindowPos().x + left + size * 0.6F,
                      (ImGui::GetItemRectMin().y + ImGui::GetItemRectMax().y) / 2);
    const ImU32 colour = record.is_broken ? palette::error : palette::accent;
    if (record.definition_url.empty()) {
        ImGui::GetWindowDrawList()->AddNgon(mark, size * 0.28F, colour, 4);
    } else {
        ImGui::GetWindowDrawList()->AddNgonFilled(mark, size * 0.28F, colour, 4);
    }
    ImGui::SameLine(left + size * 1.4F);
    ImGui::TextUnformatted(record.name.substr(0, record.name.find('\n')).c_str());
    if (object == object.world().player()) {
        ImGui::SameLine();
        draw_dim_text("(character)");
    }
    return is_clicked;
}

void draw_object_menu(Workspace& workspace, Viewport& viewport) {
    if (!ImGui::BeginPopupContextWindow()) {
        return;
    }
    const bool can_edit = workspace.game() == nullptr;
    const bool has_object = can_edit && workspace.selected();
    if (ImGui::MenuItem("Create empty", nullptr, false, can_edit)) {
        place_object(workspace, viewport, "");
    }
    if (ImGui::MenuItem("Go to", nullptr, false, has_object)) {
        viewport.focus_on(workspace.selected());
    }
    if (ImGui::MenuItem("Duplicate", "Ctrl+D", false, has_object)) {
        workspace.duplicate_selected();
    }
    if (ImGui::MenuItem("Delete", "Delete", false, has_object)) {
        workspace.delete_selected();
    }
    ImGui::EndPopup();
}

} // namespace

void ObjectList::draw(Workspace& workspace, Viewport& viewport) {
    World& world = workspace.world();
    if (std::exchange(m_wants_focus, false)) {
        ImGui::SetKeyboardFocusHere();
    }
    const bool picks_first = search_box(m_search, "Filter (Ctrl+F)");
    const std::vector<GameObject> rows = find_matches(world);
    std::optional<GameObject> picked;
    if (picks_first && !rows.empty()) {
        picked = rows.front();
    }
    if (ImGui::Selectable("Level settings", !workspace.selected())) {
        picked = GameObject();
    }
    ImGui::Separator();

    ImGui::BeginChild("rows");
    scroll_to_selection(rows, workspace.selected());
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(rows.size()), ImGui::GetTextLineHeightWithSpacing());
    while (clipper.Step()) {
        for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
            const GameObject object = rows[static_cast<std::size_t>(index)];
            if (draw_object_row(object, object == workspace.selected())) {
                picked = object;
            }
        }
    }
    if (picked) {
        workspace.select(*picked);
        if (workspace.selected() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
            viewport.focus_on(workspace.selected());
        }
    }
    draw_object_menu(workspace, viewport);
    ImGui::EndChild();
}

std::vector<GameObject> ObjectList::find_matches(World& world) const {
    std::vector<GameObject> rows = world.objects();
    if (!m_search.empty()) {
        std::erase_if(rows, [&](GameObject object) {
            return !matches_search(record_of(object).name, m_search);
        });
    }
    return rows;
}

void ObjectList::scroll_to_selection(const std::vector<GameObject>& rows, GameObject selected) {
    if (std::exchange(m_last_selected, selected) == selected) {
        return;
    }
    const auto found = std::ranges::find(rows, selected);
    const float row = ImGui::GetTextLineHeightWithSpacing();
    const float top = static_cast<float>(found - rows.begin()) * row;
    const float below_edge = top - ImGui::GetScrollY();
    if (found != rows.end() && (below_edge < -row || below_edge > ImGui::GetWindowHeight())) {
        ImGui::SetScrollY(top - ImGui::GetWindowHeight() / 2);
    }
}

} // namespace sandbox
