#include "editor/panels/field_widgets.hpp"

#include "editor/panels/controls.hpp"

#include <reflgen/compare.hpp>

#include <imgui_stdlib.h>

#include <array>
#include <span>

namespace sandbox {
namespace {

using reflgen::imgui::Edited;

bool name_holds(const reflgen::Field* field, std::string_view word) {
    return field != nullptr && matches_search(field->name(), word);
}

/// ImGui would drop what follows a NUL, and replace characters that take more than 16 bits.
bool is_safe_to_edit(const std::string& text) {
    return std::ranges::none_of(text, [](unsigned char byte) { return byte == 0 || byte >= 0xF0; });
}

/// One box for each, marked in the colour of its axis.
Edited edit_axes(std::initializer_list<float*> numbers, float speed, const char* format) {
    constexpr std::array<ImU32, 4> colours{palette::axes[0], palette::axes[1], palette::axes[2],
                                           palette::dim_text};
    const float gap = ImGui::GetStyle().ItemInnerSpacing.x;
    const float width = (ImGui::CalcItemWidth() + gap) / static_cast<float>(numbers.size()) - gap;
    Edited edited{};
    std::size_t axis = 0;
    for (float* number : numbers) {
        if (axis > 0) {
            ImGui::SameLine(0, gap);
        }
        ImGui::PushID(static_cast<int>(axis));
        ImGui::SetNextItemWidth(width);
        edited.changed =
            ImGui::DragFloat("##", number, speed, 0, 0, format, ImGuiSliderFlags_NoRoundToFormat) ||
            edited.changed;
        edited.finished = edited.finished || ImGui::IsItemDeactivatedAfterEdit();
        ImGui::PopID();
        const ImVec2 corner = ImGui::GetItemRectMin();
        ImGui::GetWindowDrawList()->AddRectFilled(corner, {corner.x + 2, ImGui::GetItemRectMax().y},
                                                  ImGui::GetColorU32(colours[axis++]));
    }
    return edited;
}

Edited edit_colour(std::initializer_list<float*> channels) {
    std::array<float, 4> colour{0, 0, 0, 1};
    std::ranges::transform(channels, colour.begin(), [](const float* channel) { return *channel; });
    const ImGuiColorEditFlags alpha = channels.size() < 4 ? ImGuiColorEditFlags_NoAlpha : 0;
    const bool is_changed = ImGui::ColorEdit4(
        "##", colour.data(), ImGuiColorEditFlags_Float | ImGuiColorEditFlags_HDR | alpha);
    for (std::size_t index = 0; is_changed && index < channels.size(); ++index) {
        *channels.begin()[index] = colour[index];
    }
    return {is_changed, ImGui::IsItemDeactivatedAfterEdit()};
}

Edited edit_vector(std::initializer_list<float*> numbers) {
    return edit_axes(numbers, 0.01F, "%.6g");
}

} // namespace

FieldWidgets::FieldWidgets() {
    using reflgen::Field;
    m_widgets.add<Vector2>(
        [](Vector2& v, const Field* /*field*/) { return edit_vector({&v.x, &v.y}); });
    m_widgets.add<Vector3>(
        [](Vector3& v, const Field* /*field*/) { return edit_vector({&v.x, &v.y, &v.z}); });
    m_widgets.add<Vector4>([](Vector4& v, const Field* field) {
        return (name_holds(field, "color") ? edit_colour : edit_vector)({&v.x, &v.y, &v.z, &v.w});
    });
    m_widgets.add<Color>(
        [](Color& c, const Field* /*field*/) { return edit_colour({&c.r, &c.g, &c.b}); });
    m_widgets.add<Quaternion>(
        [this](Quaternion& rotation, const Field* /*field*/) { return edit_rotation(rotation); });
    m_widgets.add<ObjectRef>([this](ObjectRef& ref, const Field* /*field*/) {
        const bool is_changed = m_picker.draw(*m_world, ref.id);
        return Edited{is_changed, is_changed};
    });
    m_widgets.add<Entity>([this](const Entity& entity, const Field* /*field*/) {
        const GameObject object(*m_world, entity);
        ImGui::AlignTextToFramePadding();
        draw_dim_text(object ? object.name() : "None");
        show_tooltip(
            "No level holds an Entity. To pick an object here, make the field an ObjectRef.");
        return Edited{};
    });
    m_widgets.add<std::string>([this](std::string& text, const Field* field) {
        const bool has_lines =
            name_holds(field, "lua_script") || text.find('\n') != std::string::npos;
        bool is_changed = edit_text(text, has_lines);
        if (std::string url = has_lines ? "" : dropped_url(); !url.empty()) {
            text = std::move(url);
            is_changed = true;
        }
        return Edited{is_changed, is_changed};
    });
}

Edited FieldWidgets::edit(World& world, reflgen::Ref value,
                          std::function<void(reflgen::Ref, const reflgen::Field&)> after_label) {
    m_world = &world;
    return reflgen::imgui::edit(value,
                                {.widgets = &m_widgets, .after_label = std::move(after_label)});
}

bool FieldWidgets::edit_text(std::string& value, bool has_lines) {
    const int frame = ImGui::GetFrameCount();
    std::erase_if(m_drafts, [&](const auto& draft) { return draft.second.frame < frame - 1; });
    const ImGuiID id = ImGui::GetID("##text");
    const auto draft = m_drafts.extract(id);
    std::string text = draft ? draft.mapped().text : value;
    const ImGuiInputTextFlags flags = is_safe_to_edit(value) ? 0 : ImGuiInputTextFlags_ReadOnly;
    if (has_lines) {
        ImGui::InputTextMultiline("##text", &text, {0, ImGui::GetTextLineHeight() * 10},
                                  flags | ImGuiInputTextFlags_AllowTabInput);
    } else {
        ImGui::InputText("##text", &text, flags);
        if (!ImGui::IsItemActive() &&
            ImGui::CalcTextSize(text.c_str()).x > ImGui::GetItemRectSize().x) {
            show_tooltip(text);
        }
    }
    if (ImGui::IsItemActive()) {
        m_drafts[id] = {std::move(text), frame};
        return false;
    }
    return std::exchange(value, text) != text;
}

Edited FieldWidgets::edit_rotation(Quaternion& rotation) {
    // Rounding hides the error of the conversion, and adding 0 turns -0 into 0.
    glm::vec3 degrees =
        reflgen::equal(rotation, m_last_rotation)
            ? m_last_degrees
            : glm::round(glm::degrees(glm::eulerAngles(to_glm(rotation))) * 100.0F) / 100.0F + 0.0F;
    const Edited edited = edit_axes({&degrees.x, &degrees.y, &degrees.z}, 0.5F, "%.6g°");
    if (edited.changed) {
        rotation = m_last_rotation = from_glm(glm::quat(glm::radians(degrees)));
        m_last_degrees = degrees;
    }
    return edited;
}

} // namespace sandbox
