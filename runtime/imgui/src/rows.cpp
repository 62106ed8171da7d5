#include "editors.hpp"
#include "labels.hpp"
#include "layout.hpp"

#include <reflgen/compare.hpp>

namespace reflgen::imgui {
namespace {

Edited bool_cell(const Node& node) {
    bool is_on = *node.value.get<bool>();
    const bool changed = ImGui::Checkbox("##value", &is_on) && node.store(is_on);
    return {changed, changed};
}

Edited opaque_cell(const Node& node) {
    dim_text(short_name(node.value.type()) + " (not reflected)");
    return {};
}

/// It never looks at the object, which an edit of a list may just have moved.
Edited link_cell(const Node& node) {
    const bool is_set = node.value.has_value();
    const std::string preview =
        is_set ? "Link to a " + short_name(*node.value.type().element()) : "None";
    if (ImGui::BeginCombo("##link", preview.c_str())) {
        if (choice("None", {}, !is_set)) {
            node.later(&Ref::clear);
        }
        ImGui::EndCombo();
    }
    return {};
}

const Widgets::Widget* widget_of(const Node& node) {
    const Widgets* widgets = node.options->widgets;
    return widgets != nullptr ? widgets->find(node.value.type()) : nullptr;
}

Edited widget_cell(const Node& node) {
    const Widgets::Widget& widget = *widget_of(node);
    if (!node.is_read_only && node.value.data() != nullptr) {
        return widget(node.value, node.field);
    }
    Result<Object> copy = clone(node.value, node.options->context);
    if (!copy) {
        dim_text(describe(node.value, node.options->context));
        return {};
    }
    const Edited edited = widget(copy->ref(), node.field);
    return node.is_read_only ? Edited{}
                             : Edited{edited.changed && node.store(copy->ref()), edited.finished};
}

Editor editor_of(const Node& node) {
    if (has_widget(node)) {
        return {widget_cell};
    }
    switch (node.value.type().kind()) {
    case Kind::Boolean: return {bool_cell};
    case Kind::Integer: return integer_editor;
    case Kind::Float: return float_editor;
    case Kind::String: return string_editor;
    case Kind::Enum: return enum_editor;
    case Kind::Class: return class_editor;
    case Kind::Sequence:
    case Kind::Array:
    case Kind::Tuple: return sequence_editor;
    case Kind::Set:
    case Kind::Map: return keyed_editor;
    case Kind::Variant:
    case Kind::Optional:
    case Kind::Pointer: return holder_editor;
    case Kind::Link: return {link_cell};
    case Kind::Adapter: return adapter_editor;
    case Kind::Value: return tree_editor;
    case Kind::Opaque: break;
    }
    return {opaque_cell};
}

/// Only the outermost rows start unfolded, so that a large graph costs nothing until it is opened.
Fold fold_of(const Node& node) {
    if (!has_parts(node)) {
        return Fold::None;
    }
    const bool is_class = node.value.type().kind() == Kind::Class;
    const bool is_worth_opening = is_class ? has_idle_cell(node) : node.value.size() <= 8;
    return node.outer == nullptr || (node.level == 0 && is_worth_opening) ? Fold::Open
                                                                          : Fold::Closed;
}

} // namespace

bool has_widget(const Node& node) { return widget_of(node) != nullptr; }

bool has_parts(const Node& node) {
    const Editor editor = editor_of(node);
    return editor.has_parts != nullptr && editor.has_parts(node);
}

Edited draw_cell(const Node& node) {
    ImGui::BeginDisabled(node.is_read_only);
    const Edited edited = editor_of(node).cell(node);
    ImGui::EndDisabled();
    return edited;
}

Edited draw_parts(const Node& node) {
    const Editor editor = editor_of(node);
    return editor.parts != nullptr ? editor.parts(node) : Edited{};
}

Edited draw_row(Node node, const Row& row) {
    node.problem = Note("problem");
    const bool is_open =
        begin_row(row.label, row.doc.empty() ? node.value.type().doc() : row.doc, fold_of(node));
    if (row.after_label) {
        row.after_label();
    }
    begin_cell(static_cast<bool>(row.remove));
    ImGui::BeginGroup();
    Edited edited = draw_cell(node);
    ImGui::EndGroup();
    if (row.remove && remove_button()) {
        row.remove();
    }
    show_problem(node.problem);
    end_cell();
    if (is_open) {
        ++node.level;
        begin_parts();
        edited |= draw_parts(node);
        end_parts();
    }
    return edited;
}

Edited draw_table(const Node& node, const std::string& label) {
    if (!begin_table()) {
        return {};
    }
    const bool shows_members = node.value.type().kind() == Kind::Class && !has_widget(node);
    const Edited edited = shows_members ? draw_members(node) : draw_row(node, {label});
    ImGui::EndTable();
    return edited;
}

} // namespace reflgen::imgui
