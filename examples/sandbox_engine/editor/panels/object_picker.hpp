#pragma once

#include "function/framework/world.hpp"

#include <string>

namespace sandbox {

/// The cell of a field that refers to an object: a list to search, and a place to drop one.
class ObjectPicker {
public:
    /// Returns whether it has changed the id.
    bool draw(World& world, ObjectId& id);

private:
    /// Empty until one is chosen.
    std::optional<ObjectId> draw_choices(World& world, const ObjectId& current);

    std::string m_search;
};

} // namespace sandbox
