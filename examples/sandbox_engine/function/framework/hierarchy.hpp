// Parents and children. A child's TransformComponent is relative to its parent.
#pragma once

#include "function/framework/game_object.hpp"

#include <span>
#include <vector>

namespace sandbox {

/// Lies beside the components of an object that has had a parent or a child.
struct Family {
    Entity parent;
    std::vector<Entity> children;
};

/// Tests false if it has none, or that is not loaded.
GameObject parent_of(GameObject object);
/// In the order that they joined.
std::vector<GameObject> children_of(GameObject object);
/// These, and then all others that lie below them.
std::vector<GameObject> with_descendants(std::span<const GameObject> objects);
/// Whether it is that object, or lies below it.
bool lies_within(GameObject object, GameObject ancestor);

/// With no id, it has no parent. One that is not there yet takes its children once it is. This
/// leaves the transform alone, and so moves the object in the world: see reparent.
void set_parent_id(GameObject object, const ObjectId& parent);
/// For an object that has just been created.
void adopt_waiting_children(GameObject object);
/// For one that is about to be destroyed.
void leave_parent(GameObject object);

} // namespace sandbox
