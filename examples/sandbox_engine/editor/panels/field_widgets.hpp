#pragma once

#include "core/math.hpp"
#include "editor/panels/object_picker.hpp"

#include <reflgen/imgui.hpp>

#include <map>
#include <string>

namespace sandbox {

/// How the inspector draws the engine's own types: vectors, rotations, colours, text and
/// references.
class FieldWidgets {
public:
    FieldWidgets();
    FieldWidgets(const FieldWidgets&) = delete;
    FieldWidgets& operator=(const FieldWidgets&) = delete;
    ~FieldWidgets() = default;

    /// Its references are to objects of this world.
    reflgen::imgui::Edited
    edit(World& world, reflgen::Ref value,
         std::function<void(reflgen::Ref, const reflgen::Field&)> after_label = {});
    /// The value changes only once typing ends, so that half a URL is never loaded.
    bool edit_text(std::string& value, bool has_lines = false);

private:
    struct Draft {
        std::string text;
        int frame;
    };

    reflgen::imgui::Edited edit_rotation(Quaternion& rotation);

    reflgen::imgui::Widgets m_widgets;
    /// During `edit`.
    World* m_world = nullptr;
    ObjectPicker m_picker;
    /// What is being typed, by ImGui's id.
    std::map<unsigned, Draft> m_drafts;
    /// Many sets of angles give one rotation, so we keep the set that the user made.
    Quaternion m_last_rotation;
    glm::vec3 m_last_degrees{0};
};

} // namespace sandbox
