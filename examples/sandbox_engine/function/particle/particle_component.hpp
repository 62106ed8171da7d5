#pragma once

#include "resource/component.hpp"
#include "resource/particle.hpp"

#include <reflgen/annotations.hpp>

namespace sandbox {

/// Emits particles from the object.
STRUCT(ParticleComponent) : Component {
    REFLECTION_BODY(ParticleComponent);
    ParticleComponentRes m_particle_res;
};

} // namespace sandbox
