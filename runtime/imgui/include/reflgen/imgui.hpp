// A Dear ImGui editor for any value. Link ReflGen::imgui; docs/imgui.md is the manual.
#pragma once

#include <reflgen/context.hpp>
#include <reflgen/options.hpp>
#include <reflgen/ref.hpp>
#include <reflgen/type.hpp>

#include <functional>
#include <utility>
#include <vector>

namespace reflgen::imgui {

/// What the user did in this frame.
struct Edited {
    /// The value changed, or a method that may change it was called.
    bool changed = false;
    /// An edit ended: the mouse was released, text was entered, or a button was clicked. All the
    /// changes since the last such frame make one step to undo.
    bool finished = false;

    explicit operator bool() const { return changed; }

    Edited& operator|=(Edited other) {
        changed = changed || other.changed;
        finished = finished || other.finished;
        return *this;
    }
};

/// Your own editors for some types. Destroy it before the library of any such type is unloaded.
class Widgets {
public:
    /// Draws only the value's cell, at the current item width and with a hidden label such as "##".
    /// The field is the one that the value is, or is held by as an element; or else null. For a
    /// value that is read-only, it is given a copy and is disabled.
    using Widget = std::function<Edited(Ref value, const Field* field)>;

    /// For values of exactly this type. It replaces an earlier one.
    void add(const Type& type, Widget widget);

    template <class T> void add(std::function<Edited(T&, const Field*)> widget) {
        add(type_of<T>(), [typed = std::move(widget)](Ref value, const Field* field) {
            return typed(*value.as<T>(), field);
        });
    }

    /// Null if there is none.
    [[nodiscard]] const Widget* find(const Type& type) const;

private:
    std::vector<std::pair<const Type*, Widget>> m_widgets;
};

struct Options {
    const Widgets* widgets = nullptr;
    /// Fields that it leaves out are not shown, at any depth.
    FieldFilter filter{};
    /// For adapters.
    Context context{};
    bool show_methods = true;
    /// Called for each field's row while its label is ImGui's last item: to mark it, or to give it
    /// a menu.
    std::function<void(Ref value, const Field& field)> after_label{};
};

/// Draws a class's fields as a table of two columns, and any other value as one row of it. Give
/// each value that is edited in a window its own ImGui::PushID. It keeps only text between frames.
Edited edit(Ref value, const Options& options = {});

} // namespace reflgen::imgui
