// Keeps each RigidBodyComponent, its body and its transform in step.
#pragma once

#include "core/math.hpp"
#include "function/framework/game_object.hpp"

namespace sandbox {

class Body;

/// The body of the object's RigidBodyComponent. Null if it has none.
const Body* find_body(GameObject object);

/// The level's, unless that is nonsense.
glm::vec3 usable_gravity(const World& world);

void add_physics_module(World& world);

} // namespace sandbox
