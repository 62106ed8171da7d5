#pragma once

#include "resource/component.hpp"
#include "resource/rigid_body.hpp"

#include <reflgen/annotations.hpp>

namespace sandbox {

/// What others collide with.
STRUCT(RigidBodyComponent) : Component {
    REFLECTION_BODY(RigidBodyComponent);
    RigidBodyComponentRes m_rigidbody_res;
};

} // namespace sandbox
