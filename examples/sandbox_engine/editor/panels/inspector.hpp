#pragma once

#include "editor/document/overrides.hpp"
#include "editor/document/workspace.hpp"
#include "editor/panels/field_widgets.hpp"

namespace sandbox {

/// The selected object's components, or else the level's settings. It names no type of component:
/// reflection draws them all.
class Inspector {
public:
    void draw(Workspace& workspace);
    /// Opens the list of components to add.
    void offer_components() { m_wants_offer = true; }

private:
    using Edit = reflgen::Result<void> (Document::*)(ObjectId id, const std::string& name);

    void draw_settings(Workspace& workspace);
    void draw_heading(Workspace& workspace);
    void draw_component(Workspace& workspace, const ComponentEntry& component);
    void draw_component_buttons(const ComponentEntry& component);
    void draw_offer(GameObject object);
    void edit(Workspace& workspace, reflgen::Ref value, const std::string& label);

    FieldWidgets m_widgets;
    std::string m_search;
    bool m_wants_offer = false;
    // A step ends the life of what is being drawn, so these wait until it is drawn.
    bool m_has_finished = false;
    Edit m_command = nullptr;
    std::string m_argument;
};

} // namespace sandbox
