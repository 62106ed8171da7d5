#include "editor/panels/inspector.hpp"

#include "core/log.hpp"
#include "editor/document/edits.hpp"
#include "editor/panels/controls.hpp"
#include "function/framework/object_record.hpp"
#include "function/framework/objects.hpp"

#include <reflgen/compare.hpp>
#include <reflgen/overrides.hpp>

namespace sandbox {
namespace {

/// "RigidBody" for "RigidBodyComponent".
std::string_view title_of_component(std::string_view type_name) {
    constexpr std::string_view suffix = "Component";
    const bool has_suffix = type_name.ends_with(suffix) && type_name != suffix;
    return type_name.substr(0, type_name.size() - (has_suffix ? suffix.size() : 0));
}

/// Most components only wrap one struct of settings, whose own row would say nothing.
reflgen::Ref unwrapped(reflgen::Ref component) {
    const std::span<const reflgen::Field> fields = component.type().fields();
    const bool is_wrapper = fields.size() == 1 && !fields[0].property("ReadOnly") &&
                            (fields[0].name().ends_with("_res") || fields[0].name() == "transform");
    return is_wrapper ? *component.field(fields[0]) : component;
}

void draw_origin(ComponentEntry::Origin origin) {
    switch (origin) {
    case ComponentEntry::Origin::Overridden: draw_text("overridden", palette::warning); break;
    case ComponentEntry::Origin::Added: draw_text("added", palette::success); break;
    case ComponentEntry::Origin::Removed: draw_text("removed", palette::error); break;
    case ComponentEntry::Origin::Inherited: draw_dim_text(" "); break;
    }
}

/// Makes the same change to the fields of the other objects that have such a component.
void repeat_change(reflgen::Ref before, reflgen::Ref after, std::span<const GameObject> others) {
    const reflgen::Result<reflgen::Value> change = reflgen::overrides(before, after);
    for (const GameObject& other : others) {
        const std::optional<reflgen::Ref> own = other.tryGetComponent(after.type().name());
        reflgen::Result<reflgen::Object> changed = after.type().create();
        std::vector<reflgen::Error> parts_that_it_lacks;
        if (own && change && changed &&
            reflgen::apply_overrides_into(*own, *change, changed->ref(),
                                          {.warnings = &parts_that_it_lacks})) {
            log::check(own->set(changed->ref()));
        }
    }
}

} // namespace

void Inspector::draw(Workspace& workspace) {
    const GameObject object = workspace.selected();
    if (object) {
        draw_heading(workspace);
        ImGui::BeginChild("components");
        for (const ComponentEntry& component : list_components(object)) {
            ImGui::PushID(component.type_name.c_str());
            draw_component(workspace, component);
            ImGui::PopID();
        }
        ImGui::EndChild();
    } else {
        draw_settings(workspace);
    }
    m_wants_offer = false;

    if (std::exchange(m_has_finished, false)) {
        workspace.document().finish_edit();
    }
    if (const auto command = std::exchange(m_command, nullptr)) {
        log::check(command(workspace.document()));
    }
}

void Inspector::run_later(PartEdit command, const edit::Part& part) {
    m_command = [command, part](Document& document) { return command(document, part); };
}

void Inspector::note(Workspace& workspace, reflgen::imgui::Edited edited,
                     const std::string& label) {
    if (edited.changed) {
        workspace.changed_in_place(label);
    }
    m_has_finished = m_has_finished || edited.finished;
}

void Inspector::draw_settings(Workspace& workspace) {
    draw_dim_text(workspace.document().files().level_url());
    ImGui::Separator();
    LevelSettings& settings = workspace.document().settings();
    ImGui::BeginDisabled(workspace.game() != nullptr);
    note(workspace, m_widgets.edit(workspace.world(), reflgen::Ref{settings}),
         "Edit the level's settings");
    ImGui::EndDisabled();
    if (!settings.m_character_name.empty() && !workspace.world().player()) {
        draw_wrapped_text("No object is called \"" + settings.m_character_name + "\".",
                          palette::warning);
    }
    ImGui::Spacing();
    draw_dim_text("Select an object to see its components.");
}

void Inspector::draw_heading(Workspace& workspace) {
    const ObjectRecord& record = record_of(workspace.selected());
    const char* add_label = "Add component";
    const ImGuiStyle& style = ImGui::GetStyle();
    ImGui::BeginDisabled(workspace.game() != nullptr);
    ImGui::SetNextItemWidth(-ImGui::CalcTextSize(add_label).x - style.FramePadding.x * 2 -
                            style.ItemSpacing.x);
    if (std::string name = record.name; m_widgets.edit_text(name)) {
        m_command = [id = record.id, name](Document& document) {
            return edit::rename(document, id, name);
        };
    }
    ImGui::SameLine();
    if (ImGui::Button(add_label) || (m_wants_offer && workspace.game() == nullptr)) {
        ImGui::OpenPopup("offer");
        m_search.clear();
    }
    ImGui::EndDisabled();
    ImGui::SetNextWindowPos({ImGui::GetItemRectMax().x, ImGui::GetItemRectMax().y + 2},
                            ImGuiCond_Always, {1, 0});
    if (ImGui::BeginPopup("offer")) {
        draw_offer(workspace);
        ImGui::EndPopup();
    }
    if (const std::size_t count = workspace.selection().size();
        count > 1 && workspace.game() == nullptr) {
        draw_text("Edits go to all " + std::to_string(count) + " selected objects",
                  palette::accent);
    } else if (record.is_broken) {
        draw_wrapped_text(record.definition_url + " is missing or broken", palette::error);
    } else {
        draw_dim_text(record.definition_url.empty() ? "No definition" : record.definition_url);
    }
}

void Inspector::draw_offer(Workspace& workspace) {
    const GameObject object = workspace.selected();
    if (ImGui::IsWindowAppearing()) {
        ImGui::SetKeyboardFocusHere();
    }
    bool picks_first = search_box(m_search, "Search", ImGui::GetFontSize() * 16);
    bool has_match = false;
    for (const reflgen::Type* type : component_types()) {
        const std::string name(type->name());
        if (!matches_search(name, m_search) || object.tryGetComponent(name)) {
            continue;
        }
        const bool is_first = !std::exchange(has_match, true);
        if (ImGui::Selectable(name.c_str(), is_first) || std::exchange(picks_first, false)) {
            m_command = [ids = workspace.selected_ids(), name](Document& document) {
                return edit::add_component(document, ids, name);
            };
            ImGui::CloseCurrentPopup();
        }
        show_tooltip(type->doc());
    }
    if (!has_match) {
        draw_dim_text("No other component matches.");
    }
    if (ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Escape))) {
        ImGui::CloseCurrentPopup();
    }
}

void Inspector::draw_component(Workspace& workspace, const ComponentEntry& component) {
    const bool is_removed = component.origin == ComponentEntry::Origin::Removed;
    const bool has_definition = !record_of(workspace.selected()).definition_url.empty();
    const std::string title(title_of_component(component.type_name));
    const ImGuiTreeNodeFlags flags = ImGuiTreeNodeFlags_CollapsingHeader |
                                     ImGuiTreeNodeFlags_DefaultOpen |
                                     ImGuiTreeNodeFlags_AllowItemOverlap;
    ImGui::PushStyleColor(ImGuiCol_Header, ImGui::GetStyleColorVec4(ImGuiCol_TableHeaderBg));
    const bool is_open = ImGui::TreeNodeEx(
        "header", flags | (is_removed ? ImGuiTreeNodeFlags_Leaf : 0), "%s", title.c_str());
    ImGui::PopStyleColor();
    if (component.value) {
        show_tooltip(component.value->type().doc());
    }
    if (has_definition) {
        ImGui::SameLine(0, ImGui::GetFontSize());
        draw_origin(component.origin);
    }
    if (workspace.game() == nullptr) {
        draw_component_buttons(workspace, component);
    }
    if (is_open && component.value) {
        draw_fields(workspace, component, *component.value);
    } else if (is_open && !is_removed) {
        draw_wrapped_text("Its type is not loaded. Its data is kept, and saved.", palette::warning);
    }
    ImGui::Spacing();
}

void Inspector::draw_fields(Workspace& workspace, const ComponentEntry& component,
                            reflgen::Ref value) {
    std::vector<GameObject> others = workspace.selection();
    const GameObject object = others.back();
    others.pop_back();
    // In play it would start their Transient fields afresh.
    const bool repeats = !others.empty() && workspace.game() == nullptr;
    const reflgen::Result<reflgen::Object> before =
        repeats ? reflgen::clone(value) : reflgen::Object();
    const OverriddenFields overridden = overridden_fields(object, component);
    const auto after_label = [&](reflgen::Ref part, const reflgen::Field& field) {
        if (const auto found = overridden.find({part.data(), &field}); found != overridden.end()) {
            mark_overridden(workspace, {object.id(), component.type_name, found->second});
        }
    };
    const reflgen::imgui::Edited edited =
        m_widgets.edit(object.world(), unwrapped(value), after_label);
    if (edited.changed && before && *before) {
        repeat_change(before->ref(), value, others);
    }
    note(workspace, edited, "Edit " + std::string(title_of_component(component.type_name)));
}

void Inspector::mark_overridden(Workspace& workspace, const edit::Part& part) {
    const ImVec2 corner = ImGui::GetItemRectMin();
    const float inset = ImGui::GetStyle().FramePadding.y;
    ImGui::GetWindowDrawList()->AddRectFilled(
        {corner.x, corner.y + inset},
        {corner.x + ImGui::GetFontSize() / 4, ImGui::GetItemRectMax().y - inset}, palette::warning);
    if (workspace.game() != nullptr) {
        return;
    }
    show_tooltip("It differs from the definition. Right-click to revert or apply it.");
    if (ImGui::BeginPopupContextItem("override")) {
        if (ImGui::MenuItem("Revert")) {
            run_later(edit::revert, part);
        }
        if (ImGui::MenuItem("Apply to the definition")) {
            run_later(edit::apply, part);
        }
        ImGui::EndPopup();
    }
}

void Inspector::draw_component_buttons(Workspace& workspace, const ComponentEntry& component) {
    using enum ComponentEntry::Origin;
    const ObjectRecord& record = record_of(workspace.selected());
    const edit::Part whole{record.id, component.type_name};
    float right = ImGui::GetWindowContentRegionMax().x;
    const auto button = [&](const char* label, const char* tip) {
        right -= ImGui::CalcTextSize(label).x + ImGui::GetStyle().FramePadding.x * 2;
        ImGui::SameLine(right);
        const bool is_clicked = ImGui::Button(label);
        show_tooltip(tip);
        return is_clicked;
    };
    ImGui::PushStyleColor(ImGuiCol_Button, 0);
    if (component.origin != Removed && button("×", "Remove the component")) {
        m_command = [ids = workspace.selected_ids(), whole](Document& document) {
            return edit::remove_component(document, ids, whole.type_name);
        };
    }
    if ((component.origin == Removed &&
         button("Restore", "Take the definition's component again")) ||
        (component.origin == Overridden &&
         button("Revert", "Go back to the definition's values"))) {
        run_later(edit::revert, whole);
    }
    if (component.origin != Inherited && !record.definition_url.empty() && !record.is_broken &&
        button("Apply", "Write this to the definition's file, for all its instances")) {
        run_later(edit::apply, whole);
    }
    ImGui::PopStyleColor();
}

} // namespace sandbox
