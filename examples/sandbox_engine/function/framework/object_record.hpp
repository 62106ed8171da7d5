#pragma once

#include "function/framework/game_object.hpp"
#include "function/framework/level.hpp"
#include "resource/object.hpp"

#include <reflgen/type.hpp>

#include <string>
#include <vector>

namespace sandbox {

/// What makes an entity an object: its id and name, its list of components, and all that saving it
/// needs.
struct ObjectRecord {
    struct Slot {
        /// Null for a component that is only kept.
        const reflgen::Type* type = nullptr;
        /// The definition's component that this one began as. Null for the instance's own.
        const reflgen::Ptr<Component>* inherited = nullptr;
        /// Its data, if that is in no pool: its type is unknown, or is there twice.
        reflgen::Ptr<Component> kept{};
        /// No save holds it.
        bool is_transient = false;
        bool has_begun_play = false;
        /// By add_component, so that loading the object's file again would not give it.
        bool was_added = false;
    };

    ObjectId id;
    std::string name;
    /// It stays while that object is not there. See set_parent_id.
    ObjectId parent;
    /// Later objects have higher ones.
    std::uint64_t serial = 0;
    const Level* owner = nullptr;
    /// Whether its owner's file lists it.
    bool is_from_file = false;
    bool is_doomed = false;
    /// While the rest of its streaming level is being created.
    bool awaits_post_load = false;
    std::string definition_url;
    /// Whether its definition is missing or broken.
    bool is_broken = false;
    std::vector<Slot> slots;
    /// As its instance had them, also those that apply to nothing now.
    ComponentOverrides overrides;
    OmittedComponents omitted;
    /// Among the instance's components, if its file has one there.
    std::optional<std::size_t> place_of_omitted;
    reflgen::Extra extra;
};

/// The object must be alive.
ObjectRecord& record_of(GameObject object);

/// Whether it is gone, or will be at the end of this tick group.
inline bool is_doomed(GameObject object) { return !object || record_of(object).is_doomed; }

/// The name of a component's type, even if that is unknown. Empty for a null one.
std::string type_name_of(const reflgen::Ptr<Component>& component);
std::string type_name_of(const ObjectRecord::Slot& slot);

} // namespace sandbox
