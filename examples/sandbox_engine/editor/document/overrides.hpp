// How an object differs from its definition.
#pragma once

#include "function/framework/world.hpp"
#include "resource/object.hpp"

#include <string>
#include <vector>

namespace sandbox {

struct ComponentEntry {
    enum class Origin {
        /// As the definition has it.
        Inherited,
        /// The instance's own, in place of the definition's.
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

/// Fails unless the definition has such a component.
reflgen::Result<void> revert_to_definition(AssetManager& assets, ObjectInstanceRes& instance,
                                           const std::string& type_name);

} // namespace sandbox
