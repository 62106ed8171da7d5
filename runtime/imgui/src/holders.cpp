// Optionals, variants and pointers. What they hold shares their row.
#include "editors.hpp"
#include "labels.hpp"
#include "layout.hpp"

#include <reflgen/registry.hpp>
#include <reflgen/value.hpp>

#include <algorithm>
#include <cctype>

namespace reflgen::imgui {
namespace {

constexpr int deepest_node = 256;
constexpr std::size_t most_choices_without_search = 10;

/// Whether the pointer leads back to what it lies in, or is too deep for the stack.
bool is_dead_end(const Node& pointer, const Ref& held) {
    for (const Node* node = &pointer; node != nullptr; node = node->outer) {
        if (node->depth > deepest_node ||
            (node->value.data() == held.data() && node->value.type() == held.type())) {
            return true;
        }
    }
    return false;
}

std::optional<Node> held_node(const Node& node) {
    const Result<Ref> held = node.value.value();
    return held && !is_dead_end(node, *held) ? std::optional(node.inner(*held)) : std::nullopt;
}

/// The fields of a type that is not registered, which are shown and cannot be changed.
std::optional<Node> unknown_node(const Node& node) {
    const Value* unknown = node.value.unknown();
    if (unknown == nullptr) {
        return std::nullopt;
    }
    const Value* fields = unknown->find("$context");
    return node.inner(Ref{fields != nullptr ? *fields : *unknown});
}

std::optional<Node> content_of(const Node& node) {
    return node.value.has_value() ? held_node(node) : unknown_node(node);
}

std::string holder_preview(const Node& node) {
    if (const Value* unknown = node.value.unknown()) {
        const Value* name = unknown->find("$typeName");
        const std::string* text = name != nullptr ? name->as_string() : nullptr;
        return (text != nullptr ? *text : "Type") + " (unknown, kept)";
    }
    if (!node.value.has_value()) {
        return "None";
    }
    const Result<Ref> held = node.value.value();
    if (!held) {
        return "(not reflected)";
    }
    return short_name(held->type()) + (is_dead_end(node, *held) ? " (see above)" : "");
}

std::vector<const Type*> choices_for(const Ref& holder) {
    const Type& type = holder.type();
    std::vector<const Type*> types(type.parts().begin(), type.parts().end());
    if (type.kind() == Kind::Pointer && type.element() == nullptr) {
        types = Registry::global().types();
    } else if (type.kind() == Kind::Pointer) {
        types = type.element()->descendants();
        types.insert(types.begin(), type.element());
    }
    std::erase_if(types, [&](const Type* choice) { return !holder.can_emplace(*choice); });
    return types;
}

/// Returns what the user typed.
std::string draw_search() {
    const Note note("search");
    if (ImGui::IsWindowAppearing()) {
        note.clear();
        ImGui::SetKeyboardFocusHere();
    }
    std::string text = note.text().value_or("");
    ImGui::SetNextItemWidth(ImGui::GetFontSize() * 12);
    if (input_line(text, "Search")) {
        note.set(text);
    }
    return text;
}

bool mentions(std::string_view name, std::string_view part) {
    const auto lower = [](unsigned char letter) { return std::tolower(letter); };
    return part.empty() || !std::ranges::search(name, part, {}, lower, lower).empty();
}

void emplace_later(const Node& node, const Type& type) {
    node.later([wanted = &type](Ref holder) { return without_value(holder.emplace(*wanted)); });
}

void draw_type_choices(const Node& node) {
    const std::vector<const Type*> types = choices_for(node.value);
    const std::string search = types.size() > most_choices_without_search ? draw_search() : "";
    const bool is_empty = !node.value.has_value() && node.value.unknown() == nullptr;
    if (node.value.type().kind() == Kind::Pointer && choice("None", {}, is_empty)) {
        node.later(&Ref::clear);
    }
    const Result<Ref> held = node.value.value();
    for (std::size_t index = 0; index < types.size(); ++index) {
        const Type& type = *types[index];
        if (!mentions(type.name(), search)) {
            continue;
        }
        const ScopedId scope(index);
        const std::string doc = with_doc(type.name(), type.doc());
        if (choice(short_name(type), doc, held && held->type() == type)) {
            emplace_later(node, type);
        }
    }
}

void draw_presence(const Node& node) {
    bool is_there = node.value.has_value();
    if (!ImGui::Checkbox("##present", &is_there)) {
        return;
    }
    if (is_there) {
        emplace_later(node, *node.value.type().element());
    } else {
        node.later(&Ref::clear);
    }
}

Edited holder_cell(const Node& node) {
    const std::optional<Node> held = held_node(node);
    const bool is_optional = node.value.type().kind() == Kind::Optional;
    const bool shares_cell = is_optional || (held && !has_idle_cell(*held));
    float width = ImGui::CalcItemWidth();
    // A holder may hold another in the same cell. What they hold needs the row's own ID.
    ImGui::PushID(node.depth);
    if (is_optional) {
        draw_presence(node);
        width -= button_room();
    } else {
        ImGui::SetNextItemWidth(shares_cell ? width * 0.4F : width);
        if (ImGui::BeginCombo("##type", holder_preview(node).c_str(),
                              ImGuiComboFlags_HeightLarge)) {
            draw_type_choices(node);
            ImGui::EndCombo();
        }
        width = width * 0.6F - gap();
    }
    ImGui::PopID();
    if (!shares_cell) {
        return {};
    }
    beside();
    if (!held) {
        dim_text("None", width);
        return {};
    }
    ImGui::PushItemWidth(std::max(width, 1.0F));
    const Edited edited = draw_cell(*held);
    ImGui::PopItemWidth();
    return edited;
}

bool holder_has_parts(const Node& node) {
    const std::optional<Node> content = content_of(node);
    return content && has_parts(*content);
}

Edited holder_parts(const Node& node) {
    const std::optional<Node> content = content_of(node);
    return content ? draw_parts(*content) : Edited{};
}

} // namespace

const Editor holder_editor{holder_cell, holder_has_parts, holder_parts};

} // namespace reflgen::imgui
