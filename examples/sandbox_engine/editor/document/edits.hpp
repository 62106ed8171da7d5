// The editor's commands on objects. Each is one step.
#pragma once

#include "editor/document/document.hpp"

namespace sandbox::edit {

/// With no URL, it has only a transform.
reflgen::Result<ObjectId> create(Document& document, const std::string& definition_url,
                                 const Vector3& position);
/// With their children. References among them lead to the copies. Returns the copies of those that
/// were named.
reflgen::Result<ObjectIds> duplicate(Document& document, const ObjectIds& ids);
/// With their children.
reflgen::Result<void> destroy(Document& document, const ObjectIds& ids);
/// They stay where they are in the world. With no id, they have no parent.
reflgen::Result<void> set_parent(Document& document, const ObjectIds& ids, const ObjectId& parent);
/// The player stays the player.
reflgen::Result<void> rename(Document& document, const ObjectId& id, const std::string& name);

// These two pass over the objects that need no change, and fail if all do.

reflgen::Result<void> add_component(Document& document, const ObjectIds& ids,
                                    const std::string& type_name);
reflgen::Result<void> remove_component(Document& document, const ObjectIds& ids,
                                       const std::string& type_name);

/// Watches an object, and gives what would spawn it.
reflgen::Result<ObjectInstanceRes> begin(Document& document, const ObjectId& id);

} // namespace sandbox::edit
