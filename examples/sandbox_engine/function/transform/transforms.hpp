// Transforms have two buffers. All write the TransformComponent, and all read the Pose that was
// published beside it after the last physics step. So what one object sees of another does not
// depend on which ticks first.
#pragma once

#include "core/math.hpp"
#include "function/framework/game_object.hpp"
#include "function/transform/transform_component.hpp"

namespace sandbox {

// Poses are in the world. An object with no TransformComponent is where its parent is.

/// As it was last published. Before the first time, it is the current one.
Pose pose_of(GameObject object);
/// As its component and those of its ancestors are now.
Pose current_pose_of(GameObject object);
/// The same. With no parent, its numbers are exactly those that are written.
Transform current_transform_of(GameObject object);

// These write the TransformComponent, if there is one.

void set_world_position(GameObject object, const glm::vec3& position);
void set_world_rotation(GameObject object, const glm::quat& rotation);
void set_world_scale(GameObject object, const glm::vec3& scale);
/// It stays where it is in the world. A parent that tests false leaves it with none.
reflgen::Result<void> reparent(GameObject object, GameObject parent);

void publish_transforms(World& world);

void add_transform_module(World& world);

} // namespace sandbox
