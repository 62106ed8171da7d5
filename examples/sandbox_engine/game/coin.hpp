#pragma once

#include "flow/actors/actor.hpp"
#include "function/mesh/hidden_from_view.hpp"
#include "function/mesh/mesh_component.hpp"

namespace sandbox {

/// A pick-up. The arena spawns a pool of them, and then only moves, shows and hides them.
CLASS(Coin, Fields, editor.Hidden) : public Actor {
    REFLECTION_BODY(Coin);

public:
    META(net.Replicated) bool m_is_out = false;
    /// On the server: until it comes out again.
    float m_seconds_away = 0;

    /// On every machine. It spins the mesh and not the transform, which would be sent each tick.
    META(Enable) void tick(float seconds) const {
        if (m_is_out) {
            world().entities().remove<HiddenFromView>(object().entity());
        } else {
            world().entities().add<HiddenFromView>(object().entity());
        }
        if (auto* drawn = object().tryGetComponent<MeshComponent>()) {
            for (SubMeshRes& sub_mesh : drawn->m_mesh_res.m_sub_meshes) {
                Quaternion& rotation = sub_mesh.m_transform.m_rotation;
                rotation = from_glm(glm::angleAxis(3 * seconds, world_up) * to_glm(rotation));
            }
        }
    }
};

} // namespace sandbox
