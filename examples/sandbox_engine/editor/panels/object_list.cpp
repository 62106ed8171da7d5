#include "editor/panels/object_list.hpp"

#include "editor/panels/controls.hpp"
#include "editor/panels/placing.hpp"
#include "function/framework/hierarchy.hpp"
#include "function/framework/object_record.hpp"

#include <ranges>
#include <unordered_map>
#include <unordered_set>

namespace sandbox {
namespace {

/// Of the last item, from this distance to the window's edge.
void draw_object_label(GameObject object, float left) {
    const ObjectRecord& record = record_of(object);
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

void scroll_to_row(std::ptrdiff_t index) {
    const float row = ImGui::GetTextLineHeightWithSpacing();
    const float top = static_cast<float>(index) * row;
    if (const float below_edge = top - ImGui::GetScrollY();
        below_edge < -row || below_edge > ImGui::GetWindowHeight()) {
        ImGui::SetScrollY(top - ImGui::GetWindowHeight() / 2);
    }
}

} // namespace

void ObjectList::draw(Workspace& workspace, Viewport& viewport) {
    if (std::exchange(m_wants_focus, false)) {
        ImGui::SetKeyboardFocusHere();
    }
    const bool picks_first = search_box(m_search, "Filter (Ctrl+F)");
    const GameObject selected = workspace.selected();
    const bool is_newly_selected = std::exchange(m_last_selected, selected.id()) != selected.id();
    if (is_newly_selected) {
        unfold_to(selected);
    }
    const std::vector<Row> rows = list_rows(workspace.world());
    if (picks_first && !rows.empty()) {
        workspace.select(rows.front().object);
    }
    if (ImGui::Selectable("Level settings", !selected)) {
        workspace.select({});
    }
    take_drop(workspace, {});
    ImGui::Separator();

    ImGui::BeginChild("rows");
    if (const auto row =
            is_newly_selected ? std::ranges::find(rows, selected, &Row::object) : rows.end();
        row != rows.end()) {
        scroll_to_row(row - rows.begin());
    }
    std::unordered_set<std::uint32_t> selection;
    for (const GameObject& object : workspace.selection()) {
        selection.insert(object.entity().index);
    }
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(rows.size()), ImGui::GetTextLineHeightWithSpacing());
    while (clipper.Step()) {
        for (int shown = clipper.DisplayStart; shown < clipper.DisplayEnd; ++shown) {
            const auto index = static_cast<std::size_t>(shown);
            draw_row(workspace, viewport, rows, index,
                     selection.contains(rows[index].object.entity().index));
        }
    }
    ImGui::Dummy(
        {ImGui::GetContentRegionAvail().x, std::max(ImGui::GetContentRegionAvail().y, 1.0F)});
    take_drop(workspace, {});
    if (const auto command = std::exchange(m_command, nullptr)) {
        command();
    }
    draw_object_menu(workspace, viewport);
    ImGui::EndChild();
}

void ObjectList::select_all(Workspace& workspace) const {
    workspace.select_all(objects_matching(workspace.world(), m_search));
}

std::vector<ObjectList::Row> ObjectList::list_rows(World& world) const {
    // Children are in the order of the level too.
    std::unordered_map<std::uint32_t, std::vector<GameObject>> children;
    std::vector<Row> left;
    for (const GameObject& object : world.objects() | std::views::reverse) {
        if (const GameObject parent = m_search.empty() ? parent_of(object) : GameObject()) {
            children[parent.entity().index].push_back(object);
        } else if (m_search.empty() || matches_search(record_of(object).name, m_search)) {
            left.push_back({object});
        }
    }
    std::vector<Row> rows;
    while (!left.empty()) {
        Row& row = rows.emplace_back(left.back());
        left.pop_back();
        const auto below = children.find(row.object.entity().index);
        row.has_children = below != children.end();
        if (row.has_children && !m_folded.contains(row.object.id())) {
            for (const GameObject& child : below->second) {
                left.push_back({child, row.depth + 1});
            }
        }
    }
    return rows;
}

void ObjectList::draw_row(Workspace& workspace, Viewport& viewport, const std::vector<Row>& rows,
                          std::size_t index, bool is_selected) {
    const Row& row = rows[index];
    const ObjectId id = row.object.id();
    const float left =
        ImGui::GetCursorPosX() + static_cast<float>(row.depth) * ImGui::GetFontSize();
    ImGui::PushID(static_cast<int>(row.object.entity().index));
    // On release, so that dragging a row to the inspector leaves the selection alone.
    const bool is_clicked =
        ImGui::Selectable("##row", is_selected, ImGuiSelectableFlags_AllowDoubleClick);
    const bool is_on_fold = row.has_children && ImGui::GetMousePos().x - ImGui::GetWindowPos().x <
                                                    left + ImGui::GetFontSize();
    const auto anchor =
        is_clicked ? std::ranges::find(rows, workspace.selected(), &Row::object) : rows.end();
    if (is_clicked && is_on_fold) {
        if (m_folded.erase(id) == 0) {
            m_folded.insert(id);
        }
    } else if (is_clicked && ImGui::GetIO().KeyCtrl) {
        workspace.toggle(row.object);
    } else if (ImGui::GetIO().KeyShift && anchor != rows.end()) {
        // The anchor stays last, for the next such click.
        std::vector<GameObject> range{row.object};
        for (auto at = rows.begin() + static_cast<std::ptrdiff_t>(index); at != anchor;) {
            at += at < anchor ? 1 : -1;
            range.push_back(at->object);
        }
        workspace.select_all(range);
    } else if (is_clicked || (!is_selected && ImGui::IsItemClicked(ImGuiMouseButton_Right))) {
        workspace.select(row.object);
        if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
            viewport.focus_on(row.object);
        }
    }
    if (ImGui::BeginDragDropSource()) {
        ImGui::SetDragDropPayload(object_payload, id.data(), id.size());
        draw_text(row.object.name(), palette::text);
        ImGui::EndDragDropSource();
    }
    take_drop(workspace, id);
    ImGui::PopID();
    if (row.has_children) {
        draw_fold(row, left);
    }
    draw_object_label(row.object, left + ImGui::GetFontSize() * 0.8F);
}

void ObjectList::draw_fold(const Row& row, float left) const {
    const float reach = ImGui::GetFontSize() * 0.25F;
    const ImVec2 middle(ImGui::GetWindowPos().x + left + reach * 1.5F,
                        (ImGui::GetItemRectMin().y + ImGui::GetItemRectMax().y) / 2);
    const bool is_folded = m_folded.contains(row.object.id());
    ImGui::GetWindowDrawList()->AddTriangleFilled(
        {middle.x - reach, middle.y - reach},
        {middle.x + reach, middle.y - (is_folded ? 0 : reach)},
        {middle.x - (is_folded ? reach : 0), middle.y + reach}, palette::dim_text);
}

void ObjectList::unfold_to(GameObject selected) {
    for (GameObject above = parent_of(selected); above; above = parent_of(above)) {
        m_folded.erase(above.id());
    }
}

/// On the last item. A selected object brings the others along.
void ObjectList::take_drop(Workspace& workspace, const ObjectId& parent) {
    if (const ObjectId dropped = dropped_object(); !dropped.empty()) {
        const ObjectIds selected = workspace.selected_ids();
        m_command = [&workspace, parent,
                     ids = std::ranges::count(selected, dropped) > 0
                               ? selected
                               : ObjectIds{dropped}] { workspace.set_parent(ids, parent); };
    }
}

} // namespace sandbox
