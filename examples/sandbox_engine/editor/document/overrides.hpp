// How an object differs from its definition.
#pragma once

#include "function/framework/world.hpp"
#include "resource/object.hpp"

#include <map>
#include <string>
#include <vector>

namespace sandbox {

struct ComponentEntry {
    enum class Origin {
        /// As the definition has it.
        Inherited,
        /// Some of its fields differ, or it replaces the definition's whole.
        Overridden,
        /// The definition has none.
        Added,
        /// The definition has one, which the instance goes without.
        Removed,
    };

    std::string type_name;
    Origin origin;
    /// Empty if it is removed, or only kept, such as one whose script is missing.
    std::optional<reflgen::Ref> value{};
};

/// The transform, then the others by name: an order that no edit disturbs.
std::vector<ComponentEntry> list_components(GameObject object);

/// By the address of each field that differs from the definition's, and by that field: its path.
using OverriddenFields = std::map<std::pair<const void*, const reflgen::Field*>, std::string>;

/// A list counts as one field.
OverriddenFields overridden_fields(GameObject object, const ComponentEntry& component);

} // namespace sandbox
