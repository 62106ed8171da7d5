#pragma once

#include "function/ecs/entity.hpp"
#include "function/saving/system_state.hpp"

#include <utility>
#include <vector>

#include "function/framework/world.hpp"

namespace sandbox {

/// Runs an Emitter for each ParticleComponent, and puts its particles in the snapshot.
void add_particle_module(World& world);

namespace saved {

STRUCT(Emitters) : SystemState {
    std::vector<std::pair<Entity, double>> m_ages;

    void capture(World& world) override;
    void restore(World& world) const override;
};

} // namespace saved
} // namespace sandbox
