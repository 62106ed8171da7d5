#pragma once

#include "function/gameplay/script_world.hpp"
#include "function/transform/transform_component.hpp"

#include <cmath>
#include <numbers>

namespace sandbox {

/// Floats the object up and down, and turns it.
STRUCT(BobComponent, All) : Component {
    /// How far it rises and sinks, in metres.
    float m_height = 0.2F;
    /// The seconds that one rise and fall takes.
    META(Min:0.1) float m_period = 3;
    /// About the vertical, in degrees a second.
    float m_turn_speed = 45;
    /// How far it is through its period, from 0 to 1.
    float m_phase = 0;

    void tick(ScriptWorld world, Entity self, float seconds) {
        auto* placed = world.find<TransformComponent>(self);
        if (placed == nullptr || m_period <= 0 || !world.has_authority()) {
            return;
        }
        const auto lift = [&] {
            return m_height * std::sin(2 * std::numbers::pi_v<float> * m_phase);
        };
        Transform& transform = placed->m_transform;
        transform.m_position.z -= lift();
        m_phase = std::fmod(m_phase + seconds / m_period, 1.0F);
        transform.m_position.z += lift();
        const glm::quat turn = glm::angleAxis(glm::radians(m_turn_speed * seconds), world_up);
        transform.m_rotation = from_glm(turn * to_glm(transform.m_rotation));
    }
};

} // namespace sandbox
