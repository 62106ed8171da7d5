// Sequences, arrays and tuples.
#include "editors.hpp"
#include "layout.hpp"

#include <cstring>

namespace reflgen::imgui {
namespace {

constexpr const char* element_payload = "reflgen element";

struct DraggedElement {
    /// The ID of its sequence's row.
    ImGuiID sequence;
    std::size_t index;
};

bool can_rearrange(const Node& node) {
    return node.value.type().kind() == Kind::Sequence && !node.is_read_only;
}

void move_later(const Node& node, std::size_t from, std::size_t to) {
    node.later([=](Ref sequence) { return sequence.move_element(from, to); });
}

void insert_later(const Node& node, std::size_t index) {
    node.later([=](Ref sequence) { return without_value(sequence.insert(index)); });
}

void erase_later(const Node& node, std::size_t index) {
    node.later([=](Ref sequence) { return sequence.erase(index); });
}

void draw_element_menu(const Node& node, std::size_t index) {
    if (!ImGui::BeginPopupContextItem("element menu")) {
        return;
    }
    const std::size_t last = node.value.size() - 1;
    const auto move_item = [&](const char* label, bool is_possible, std::size_t to) {
        if (ImGui::MenuItem(label, nullptr, false, is_possible)) {
            move_later(node, index, to);
        }
    };
    move_item("Move to top", index > 0, 0);
    move_item("Move up", index > 0, index - 1);
    move_item("Move down", index < last, index + 1);
    move_item("Move to bottom", index < last, last);
    ImGui::Separator();
    if (ImGui::MenuItem("Insert above")) {
        insert_later(node, index);
    }
    if (ImGui::MenuItem("Remove")) {
        erase_later(node, index);
    }
    ImGui::EndPopup();
}

void drag_and_drop(const Node& node, const DraggedElement& element) {
    if (ImGui::BeginDragDropSource(ImGuiDragDropFlags_SourceNoHoldToOpenOthers)) {
        ImGui::SetDragDropPayload(element_payload, &element, sizeof element);
        ImGui::Text("Move [%zu]", element.index);
        ImGui::EndDragDropSource();
    }
    const ImGuiPayload* payload = ImGui::GetDragDropPayload();
    if (payload == nullptr || !payload->IsDataType(element_payload)) {
        return;
    }
    DraggedElement dragged{};
    std::memcpy(&dragged, payload->Data, sizeof dragged);
    if (dragged.sequence == element.sequence && ImGui::BeginDragDropTarget()) {
        if (ImGui::AcceptDragDropPayload(element_payload) != nullptr) {
            move_later(node, dragged.index, element.index);
        }
        ImGui::EndDragDropTarget();
    }
}

Edited sequence_cell(const Node& node) {
    const std::size_t size = node.value.size();
    draw_count(size, can_rearrange(node));
    if (can_rearrange(node) && add_button("Add an element")) {
        insert_later(node, size);
        reveal(size);
    }
    return {};
}

Edited sequence_parts(const Node& node) {
    const ImGuiID id = ImGui::GetID("sequence");
    const Page page = draw_pager(node.value.size());
    Edited edited;
    for (std::size_t index = page.begin; index < page.end; ++index) {
        const ScopedId scope(index);
        Row row{'[' + std::to_string(index) + ']'};
        if (can_rearrange(node)) {
            row.after_label = [&] {
                drag_and_drop(node, {id, index});
                draw_element_menu(node, index);
            };
            row.remove = [&] { erase_later(node, index); };
        }
        edited |= draw_row(node.inner(*node.value.element(index)), row);
    }
    return edited;
}

} // namespace

const Editor sequence_editor{sequence_cell, [](const Node& node) { return node.value.size() > 0; },
                             sequence_parts};

void draw_count(std::size_t count, bool leaves_room_for_button) {
    const std::string items = std::to_string(count) + (count == 1 ? " item" : " items");
    dim_text(count == 0 ? "Empty" : items,
             ImGui::CalcItemWidth() - (leaves_room_for_button ? button_room() : 0));
    if (leaves_room_for_button) {
        beside();
    }
}

} // namespace reflgen::imgui
