#include "script/script.hpp"

#include <cmath>
#include <numbers>

namespace sandbox::scripts {

/// Goes there and back. Its children go along, and so does whoever stands on it.
STRUCT(Platform) : Component {
    /// From where it is placed, in metres.
    Vector3 m_way{5, 0, 0};
    /// In seconds, there and back.
    META(Min:1) float m_period = 8;
    /// How far it is through its period, from 0 to 1.
    META(Min:0, Max:1) float m_phase = 0;

    void tick(ScriptWorld world, Entity self, float seconds) {
        if (!world.has_authority()) {
            return;
        }
        const float before = share();
        m_phase = std::fmod(m_phase + seconds / m_period, 1.0F);
        Vector3& position = world.find<TransformComponent>(self)->m_transform.m_position;
        position = from_glm(to_glm(position) + to_glm(m_way) * (share() - before));
    }

    float share() const { return (1 - std::cos(2 * std::numbers::pi_v<float> * m_phase)) / 2; }
};

} // namespace sandbox::scripts
