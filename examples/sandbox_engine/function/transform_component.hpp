#pragma once

#include "core/transform.hpp"
#include "resource/component.hpp"

#include <reflgen/annotations.hpp>

namespace sandbox {

/// Places the object in the world.
STRUCT(TransformComponent) : Component {
    REFLECTION_BODY(TransformComponent);
    Transform m_transform;
};

} // namespace sandbox
