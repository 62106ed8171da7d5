#pragma once

#include "core/transform.hpp"
#include "function/ecs/entity.hpp"
#include "function/saving/system_state.hpp"

#include <utility>
#include <vector>

namespace sandbox::saved {

STRUCT(Poses) : SystemState {
    /// Those of the objects that have moved since they were published.
    std::vector<std::pair<Entity, Transform>> m_published;

    void capture(World& world) override;
    void restore(World& world) const override;
};

} // namespace sandbox::saved
