// Transforms have two buffers. All write the TransformComponent, and all read the Pose that was
// published beside it after the last physics step. So what one object sees of another does not
// depend on which ticks first.
#pragma once

#include "core/math.hpp"
#include "function/framework/game_object.hpp"
#include "function/transform/transform_component.hpp"

namespace sandbox {

/// Before the first publishing, it is what the component holds. With no component, the origin.
Pose pose_of(GameObject object);

void add_transform_module(World& world);

} // namespace sandbox
