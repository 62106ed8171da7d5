#pragma once

#include "note.hpp"

#include <reflgen/imgui.hpp>

#include <functional>
#include <string_view>

namespace reflgen::imgui {

/// A change that may destroy or move objects. It waits until all is drawn, since through a pointer
/// it can reach the very objects that are being walked.
using Action = std::function<Edited()>;

/// A value that is being drawn, and how it was reached. It lives only during the call.
struct Node {
    Ref value;
    const Options* options;
    Action* action;
    /// Why the last edit in this row was refused.
    Note problem;
    const Node* outer = nullptr;
    /// The field that it is, or is held by.
    const Field* field = nullptr;
    bool is_read_only = false;
    /// Whether text is stored only once it is entered, and not at each key.
    bool waits_for_enter = false;
    /// How many nodes it lies within, and how many rows.
    int depth = 0;
    int level = 0;

    /// An element of this value, or what it holds.
    [[nodiscard]] Node inner(Ref part) const;
    [[nodiscard]] Node inner(Ref part, const Field& its_field) const;

    /// A word of the field's annotation.
    [[nodiscard]] std::optional<std::string_view> property(std::string_view name) const;

    /// Shows a failure below the row, until the next success. Returns whether it is a success.
    bool check(const Result<void>& result) const;

    /// Returns whether the value took it.
    template <class T> bool store(const T& wanted) const {
        return !is_read_only && check(value.set(wanted, options->context));
    }

    /// Makes a change to the value once all is drawn.
    void later(std::function<Result<void>(Ref)> change) const;
};

/// Draws a value that is whole in itself, and then runs the action that this left, if any.
Edited draw_and_act(Node node, const std::function<Edited(const Node&)>& draw);

template <class T> Result<void> without_value(const Result<T>& result) {
    return result ? Result<void>() : result.error();
}

} // namespace reflgen::imgui
