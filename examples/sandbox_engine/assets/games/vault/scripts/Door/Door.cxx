#include "script/script.hpp"

#include <algorithm>

namespace sandbox::scripts {

/// Sinks into the floor once it is open.
STRUCT(Door) : Component {
    META(net.Replicated) bool m_is_open = false;
    /// How far it has yet to sink, in metres.
    META(Min:0) float m_depth = 3.1F;

    void tick(ScriptWorld world, Entity self, float seconds) {
        if (m_is_open && m_depth > 0 && world.has_authority()) {
            const float step = std::min(3 * seconds, m_depth);
            m_depth -= step;
            world.find<TransformComponent>(self)->m_transform.m_position.z -= step;
        }
    }
};

} // namespace sandbox::scripts
