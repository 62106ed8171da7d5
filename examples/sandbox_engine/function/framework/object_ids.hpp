// Where objects get their ids.
#pragma once

#include "function/framework/game_object.hpp"
#include "resource/level.hpp"

#include <map>

namespace sandbox {

/// Twelve hexadecimal digits, which numbers that are close together do not share.
ObjectId id_from(std::uint64_t number);

/// Gives an id to each object that has none, or that has an earlier one's. Everyone who reads the
/// same file gets the same ids, so their first saves merge.
void give_ids(LevelRes& level, const std::string& url);

/// For objects that are copied: from the id of each original to that of its copy.
using NewIds = std::map<ObjectId, ObjectId>;

/// The instance's own id, and its parent's.
void change_ids(ObjectInstanceRes& instance, const NewIds& ids);
/// Each ObjectRef in the object's components.
void change_references(GameObject object, const NewIds& ids);
/// In the components whose script is not loaded, each text that is one of the ids counts as one.
void change_unknown_references(ObjectInstanceRes& instance, const NewIds& ids);

} // namespace sandbox
