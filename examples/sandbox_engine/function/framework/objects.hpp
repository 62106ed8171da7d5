// Turns the objects of a file into live ones, and back.
#pragma once

#include "function/framework/object_record.hpp"

#include <span>
#include <vector>

namespace sandbox {

class AssetManager;

/// Null for no URL, and for a file that is missing or broken.
const ObjectDefinitionRes* load_definition(AssetManager& assets, const std::string& url);
/// Empty for null.
std::span<const reflgen::Ptr<Component>> components_of(const ObjectDefinitionRes* definition);

/// The one of this type, or null.
const reflgen::Ptr<Component>* find_component(const ObjectDefinitionRes* definition,
                                              std::string_view type_name);

/// No level may hold a class that is marked `game.Spawned`, but a running game may.
enum class Source { File, Game };

/// The object gets its instance's components, then those of its definition that are of other types.
/// It does not begin to play yet, so that a level's objects can all be there first.
GameObject create_from(World& world, const ObjectInstanceRes& instance,
                       const Level* owner = nullptr, Source source = Source::File);
/// That, and begin_play.
GameObject spawn(World& world, const ObjectInstanceRes& instance);
/// Makes the object what spawning the instance would give. It keeps its id, its place in the list
/// and its children. Not while the world ticks.
void rebuild(GameObject object, const ObjectInstanceRes& instance);

enum class Saving { WithItsObject, Never };

/// Adds a copy of the component to the object's list, and lets it begin to play.
reflgen::Result<reflgen::Ref> add_component(GameObject object, reflgen::Ref component,
                                            Saving saving = Saving::WithItsObject);

/// Also one that is unknown, or the definition's. While objects tick, its memory lasts until they
/// all have.
reflgen::Result<void> remove_component(GameObject object, std::string_view type_name);

/// Those that an object can be given now, sorted by name.
std::vector<const reflgen::Type*> component_types();

/// For these two, the object must have one of this type.
reflgen::Ref live_component(GameObject object, const reflgen::Type& type);
reflgen::Result<reflgen::Ptr<Component>> copy_of(GameObject object, const reflgen::Type& type);
/// Of its live component, or else of the one that it keeps.
reflgen::Result<reflgen::Ptr<Component>> copy_of(GameObject object, const ObjectRecord::Slot& slot);

/// Makes a slot that only kept its component live, if the type is known. It does not begin to play
/// yet.
reflgen::Result<void> enter_pool(GameObject object, ObjectRecord::Slot& slot);

/// What would spawn the object as it is now.
reflgen::Result<ObjectInstanceRes> instance_of(GameObject object);

} // namespace sandbox
