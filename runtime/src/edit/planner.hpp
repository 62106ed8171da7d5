// Works out the least that a document's text must change.
#pragma once

#include "edit/node.hpp"

#include <reflgen/edit.hpp>

#include <deque>

namespace reflgen::detail::edit {

/// Its edits are valid while it lives, and the texts do.
class Planner {
public:
    /// `old` is what the file says, and `fresh` what it is to mean. `loaded` is what it means now:
    /// if that is given, what has not changed since stays as it is spelled, or stays absent.
    formats::Edit plan(std::string_view old, std::string_view loaded, std::string_view fresh,
                       Slot slot);

private:
    void plan_elements(const Node& old, const Node* loaded, const Node& fresh, formats::Edit& edit);
    void plan_members(const Node& old, const Node* loaded, const Node& fresh, formats::Edit& edit);
    std::string_view changed_fields(std::string_view loaded, std::string_view fresh, Slot slot);

    std::deque<std::string> m_texts;
};

} // namespace reflgen::detail::edit
