#pragma once

#include "resource/animation.hpp"
#include "resource/component.hpp"

#include <reflgen/annotations.hpp>

namespace sandbox {

/// Poses the object's skeleton.
STRUCT(AnimationComponent) : Component {
    REFLECTION_BODY(AnimationComponent);
    AnimationComponentRes m_animation_res;
};

} // namespace sandbox
