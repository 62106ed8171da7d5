#pragma once

#include "core/transform.hpp"
#include "resource/component.hpp"

#include <reflgen/annotations.hpp>

namespace sandbox {

/// Places the object in the world. This is the buffer to write: see pose_of for the one to read.
STRUCT(TransformComponent) : Component {
    REFLECTION_BODY(TransformComponent);

    META(net.Replicated) Transform m_transform;
};

} // namespace sandbox
