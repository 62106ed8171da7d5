#pragma once

#include "function/framework/game_object.hpp"
#include "resource/component.hpp"
#include "resource/rigid_body.hpp"

#include <reflgen/annotations.hpp>

namespace sandbox {

/// What others collide with. With an inverse mass above 0, it falls and can be pushed.
STRUCT(RigidBodyComponent, All) : Component {
    REFLECTION_BODY(RigidBodyComponent);
    RigidBodyComponentRes m_rigidbody_res;

    void postLoadResource(GameObject self) const;
};

} // namespace sandbox
