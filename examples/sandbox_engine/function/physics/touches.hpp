// Tells components when their object begins and ends touching another.
#pragma once

#include "function/ecs/entity.hpp"
#include "function/saving/system_state.hpp"

#include <utility>
#include <vector>

namespace sandbox {

/// After the transforms are published, and before the ticks that follow physics.
void add_touch_module(World& world);

namespace saved {

STRUCT(Touch) {
    Entity m_other;
    /// Whether either of the two is.
    bool m_is_trigger = false;

    bool operator==(const Touch&) const = default;
};

STRUCT(Touches) : SystemState {
    std::vector<std::pair<Entity, std::vector<Touch>>> m_objects;

    void capture(World& world) override;
    void restore(World& world) const override;
};

} // namespace saved
} // namespace sandbox
