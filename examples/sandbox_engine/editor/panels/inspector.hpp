#pragma once

#include "editor/document/definition_edits.hpp"
#include "editor/document/overrides.hpp"
#include "editor/document/workspace.hpp"
#include "editor/panels/field_widgets.hpp"

namespace sandbox {

/// The components of the object that was selected last, or else the level's settings. An edit goes
/// to all that are selected. It names no type of component: reflection draws them all.
class Inspector {
public:
    void draw(Workspace& workspace);
    /// Opens the list of components to add.
    void offer_components() { m_wants_offer = true; }

private:
    using PartEdit = reflgen::Result<void> (*)(Document& document, const edit::Part& part);

    void draw_settings(Workspace& workspace);
    void draw_heading(Workspace& workspace);
    void draw_component(Workspace& workspace, const ComponentEntry& component);
    void draw_component_buttons(Workspace& workspace, const ComponentEntry& component);
    void draw_fields(Workspace& workspace, const ComponentEntry& component, reflgen::Ref value);
    void mark_overridden(Workspace& workspace, const edit::Part& part);
    void draw_offer(Workspace& workspace);
    void note(Workspace& workspace, reflgen::imgui::Edited edited, const std::string& label);
    void run_later(PartEdit command, const edit::Part& part);

    FieldWidgets m_widgets;
    std::string m_search;
    bool m_wants_offer = false;
    // A step ends the life of what is being drawn, so these wait until it is drawn.
    bool m_has_finished = false;
    std::function<reflgen::Result<void>(Document& document)> m_command;
};

} // namespace sandbox
