#pragma once

#include "function/gameplay/script_world.hpp"
#include "function/mesh/mesh_component.hpp"
#include "function/motor/heading.hpp"

#include <cmath>
#include <optional>

namespace sandbox {

/// Turns the object's meshes to face the way that it moves, so that it does not walk sideways.
STRUCT(FaceTravelComponent, All) : Component {
    /// How quickly they turn: about two thirds of the way in 1 / rate seconds.
    META(Min:0) float m_rate = 12;
    std::optional<Vector3> m_last_position;

    void tick(ScriptWorld world, Entity self, float seconds) {
        const Pose pose = world.pose_of(self);
        const glm::vec3 moved =
            m_last_position ? pose.position - to_glm(*m_last_position) : glm::vec3(0);
        m_last_position = from_glm(pose.position);
        const glm::vec2 step(glm::inverse(pose.rotation) * moved);
        auto* drawn = world.find<MeshComponent>(self);
        // Slower than this, it is only being nudged.
        const bool is_travelling = glm::length(step) > 0.2F * seconds;
        if (drawn == nullptr || !is_travelling) {
            return;
        }
        const glm::quat wanted = glm::angleAxis(yaw_of(step), world_up);
        const float share = 1 - std::exp(-m_rate * seconds);
        for (SubMeshRes& sub_mesh : drawn->m_mesh_res.m_sub_meshes) {
            Quaternion& rotation = sub_mesh.m_transform.m_rotation;
            rotation = from_glm(glm::slerp(to_glm(rotation), wanted, share));
        }
    }
};

} // namespace sandbox
