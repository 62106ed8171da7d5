// A class's fields, as rows or side by side.
#include "editors.hpp"
#include "labels.hpp"
#include "layout.hpp"

#include <algorithm>
#include <array>

namespace reflgen::imgui {
namespace {

std::vector<const Field*> shown_fields(const Node& node) {
    std::vector<const Field*> fields;
    for (const Field& field : node.value.type().fields()) {
        if (!node.options->filter || node.options->filter(field)) {
            fields.push_back(&field);
        }
    }
    return fields;
}

bool fit_one_row(const std::vector<const Field*>& fields) {
    return fields.size() >= 2 && fields.size() <= 4 &&
           std::ranges::all_of(
               fields, [](const Field* field) { return field->type().kind() == Kind::Float; });
}

bool are_letters(const std::vector<const Field*>& fields) {
    return std::ranges::all_of(fields,
                               [](const Field* field) { return field->name().size() == 1; });
}

Node field_node(const Node& node, const Field& field) {
    return node.inner(*node.value.field(field), field);
}

/// The bounds of a vector are those of its components, unless they have their own.
Node component_node(const Node& node, const Field& field) {
    Node component = field_node(node, field);
    if (!field.property("Min") && !field.property("Max") &&
        (node.property("Min") || node.property("Max"))) {
        component.field = node.field;
    }
    return component;
}

/// A stripe on the last item, in the colour that tools give this axis.
void mark_axis(std::string_view name) {
    constexpr std::array colours{IM_COL32(225, 85, 85, 255), IM_COL32(120, 190, 80, 255),
                                 IM_COL32(80, 140, 235, 255), IM_COL32(170, 170, 170, 255)};
    const std::size_t axis = std::string_view("xyzwrgbaXYZWRGBA").find(name);
    if (name.size() == 1 && axis != std::string_view::npos) {
        const ImVec2 corner = ImGui::GetItemRectMin();
        ImGui::GetWindowDrawList()->AddRectFilled(
            corner, {corner.x + ImGui::GetFontSize() / 5, ImGui::GetItemRectMax().y},
            ImGui::GetColorU32(colours[axis % colours.size()]), ImGui::GetStyle().FrameRounding,
            ImDrawFlags_RoundCornersLeft);
    }
}

bool is_colour(const std::vector<const Field*>& fields) {
    std::string names;
    for (const Field* field : fields) {
        names += field->name();
    }
    return are_letters(fields) && (names == "rgb" || names == "rgba");
}

Edited draw_swatch(const Node& node, const std::vector<const Field*>& fields) {
    std::array<float, 4> before{0, 0, 0, 1};
    for (std::size_t index = 0; index < fields.size(); ++index) {
        const Result<float> channel = node.value.field(*fields[index])->get<float>();
        before[index] = channel ? *channel : 0;
    }
    std::array<float, 4> colour = before;
    const ImGuiColorEditFlags flags =
        ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_Float | ImGuiColorEditFlags_HDR |
        (fields.size() == 3 ? ImGuiColorEditFlags_NoAlpha : ImGuiColorEditFlags_AlphaBar);
    bool changed = false;
    if (ImGui::ColorEdit4("##colour", colour.data(), flags)) {
        for (std::size_t index = 0; index < fields.size(); ++index) {
            changed |= colour[index] != before[index] &&
                       field_node(node, *fields[index]).store(colour[index]);
        }
    }
    return gradual_edit(changed);
}

Edited draw_components(const Node& node, const std::vector<const Field*>& fields) {
    Edited edited;
    float width = ImGui::CalcItemWidth();
    if (is_colour(fields)) {
        edited = draw_swatch(node, fields);
        width -= button_room();
        beside();
    }
    ImGui::PushItemWidth(
        std::max((width + gap()) / static_cast<float>(fields.size()) - gap(), 1.0F));
    for (const Field* field : fields) {
        if (field != fields.front()) {
            beside();
        }
        const ScopedId scope(field->name());
        edited |= draw_cell(component_node(node, *field));
        mark_axis(field->name());
        tooltip(with_doc(label_of(field->name()), field->doc()));
    }
    ImGui::PopItemWidth();
    return edited;
}

/// Its name, which tells the elements of a list apart, or else its type's.
std::string class_summary(const Node& node, const std::vector<const Field*>& fields) {
    for (const Field* field : fields) {
        if (field->name() == "name" && field->type().kind() == Kind::String) {
            if (std::string name = *node.value.field(*field)->get<std::string>(); !name.empty()) {
                return name;
            }
        }
    }
    return short_name(node.value.type());
}

Edited class_cell(const Node& node) {
    const std::vector<const Field*> fields = shown_fields(node);
    if (fit_one_row(fields)) {
        const ScopedId scope("components");
        return draw_components(node, fields);
    }
    dim_text(class_summary(node, fields));
    return {};
}

/// Floats with longer names than x and y can also be unfolded, to read those.
bool class_has_parts(const Node& node) {
    const std::vector<const Field*> fields = shown_fields(node);
    return (!fields.empty() && !(fit_one_row(fields) && are_letters(fields))) || has_methods(node);
}

} // namespace

const Editor class_editor{class_cell, class_has_parts, draw_members};

bool has_idle_cell(const Node& node) {
    return node.value.type().kind() == Kind::Class && !has_widget(node) &&
           !fit_one_row(shown_fields(node));
}

Edited draw_members(const Node& node) {
    const std::vector<const Field*> fields = shown_fields(node);
    const auto node_of = fit_one_row(fields) ? component_node : field_node;
    Edited edited;
    for (const Field* field : fields) {
        // With a prefix, so that no name is one of the row's own IDs.
        const ScopedId scope('.' + std::string(field->name()));
        const Node part = node_of(node, *field);
        Row row{label_of(field->name()), field->doc()};
        if (node.options->after_label) {
            row.after_label = [&] { node.options->after_label(part.value, *field); };
        }
        edited |= draw_row(part, row);
    }
    draw_methods(node);
    return edited;
}

} // namespace reflgen::imgui
