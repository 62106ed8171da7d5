#pragma once

#include "core/transform.hpp"
#include "resource/component.hpp"

#include <reflgen/annotations.hpp>

namespace sandbox {

/// Places the object in its parent, or else in the world.
STRUCT(TransformComponent) : Component {
    REFLECTION_BODY(TransformComponent);

    META(net.Replicated) Transform m_transform;
};

} // namespace sandbox
