#pragma once

#include "function/framework/game_object.hpp"
#include "resource/animation.hpp"
#include "resource/component.hpp"

#include <reflgen/annotations.hpp>

namespace sandbox {

/// Poses the object's skeleton. It holds all that the pose depends on: see pose_bones.
STRUCT(AnimationComponent, All) : Component {
    REFLECTION_BODY(AnimationComponent);
    AnimationComponentRes m_animation_res;

    /// Loads the skeleton and every clip, whatever its weight.
    void postLoadResource(GameObject self) const;
    /// Advances each clip's phase.
    void tick(GameObject self, float seconds);
};

} // namespace sandbox
