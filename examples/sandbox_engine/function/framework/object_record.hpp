#pragma once

#include "resource/object.hpp"

#include <reflgen/type.hpp>

#include <string>
#include <vector>

namespace sandbox {

/// What makes an entity an object: its name, its list of components, and all that saving it needs.
struct ObjectRecord {
    struct Slot {
        /// Null for a component that is only kept.
        const reflgen::Type* type = nullptr;
        /// The definition's component that this one began as. Null for the instance's own.
        const reflgen::Ptr<Component>* inherited = nullptr;
        /// One of the instance's own that is in no pool: its type is unknown, or is there twice.
        reflgen::Ptr<Component> kept{};
    };

    std::string name;
    std::string definition_url;
    /// Whether its definition is missing or broken.
    bool is_broken = false;
    std::vector<Slot> slots;
    reflgen::Extra extra;
};

/// The name of a component's type, even if that is unknown. Empty for a null one.
std::string type_name_of(const reflgen::Ptr<Component>& component);
std::string type_name_of(const ObjectRecord::Slot& slot);

} // namespace sandbox
