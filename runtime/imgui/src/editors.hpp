// One editor for each kind of value, and the rows that they are drawn in.
#pragma once

#include "node.hpp"

#include <reflgen/object.hpp>

#include <functional>
#include <string>

namespace reflgen::imgui {

/// A value fills one cell, and may have parts, which are rows below it.
struct Editor {
    Edited (*cell)(const Node&);
    bool (*has_parts)(const Node&) = nullptr;
    Edited (*parts)(const Node&) = nullptr;
};

extern const Editor adapter_editor;
extern const Editor class_editor;
extern const Editor enum_editor;
extern const Editor float_editor;
extern const Editor holder_editor;
extern const Editor integer_editor;
extern const Editor keyed_editor;
extern const Editor sequence_editor;
extern const Editor string_editor;
extern const Editor tree_editor;

// rows.cpp: these choose the editor.

[[nodiscard]] bool has_widget(const Node& node);
[[nodiscard]] bool has_parts(const Node& node);
Edited draw_cell(const Node& node);
Edited draw_parts(const Node& node);

struct Row {
    std::string label;
    std::string_view doc{};
    /// Called while the label is ImGui's last item.
    std::function<void()> after_label{};
    /// With this, the row has a button that calls it.
    std::function<void()> remove{};
};

/// The caller gives each row its own ID.
Edited draw_row(Node node, const Row& row);
/// All that `edit` draws.
Edited draw_table(const Node& node, const std::string& label);

// drafts.cpp: a value that the user prepares, such as an argument, is kept as JSON.

Result<Object> make_draft(const Type& type, const Note& draft, const Options& options);
void draw_draft(const Node& owner, const Type& type, const Note& draft, const std::string& label);
/// A button and its pop-up, which ask for a key and add it unless `add` fails.
void draw_key_adder(const Node& node, const Type& key_type,
                    const std::function<Result<void>(Ref container, Ref key)>& add);

// classes.cpp

/// Whether the cell only names the value.
[[nodiscard]] bool has_idle_cell(const Node& node);
Edited draw_members(const Node& node);

// methods.cpp

[[nodiscard]] bool has_methods(const Node& node);
void draw_methods(const Node& node);

// numbers.cpp

[[nodiscard]] bool is_signed(const Type& integer);

// text.cpp

/// Returns whether the text changed.
bool input_line(std::string& text, const char* hint = "");
/// Gives the text once the user has changed it and left the field.
std::optional<std::string> enter_line(std::string text);

// sequences.cpp

/// "3 items"
void draw_count(std::size_t count, bool leaves_room_for_button);

} // namespace reflgen::imgui
