#pragma once

#include "function/framework/world.hpp"

namespace sandbox {

/// Runs an Emitter for each ParticleComponent, and puts its particles in the snapshot.
void add_particle_module(World& world);

} // namespace sandbox
