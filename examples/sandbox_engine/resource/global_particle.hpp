#pragma once

#include "core/vector.hpp"

#include <reflgen/annotations.hpp>

#include <string>

namespace sandbox {

/// The particle.global.json file.
STRUCT(GlobalParticleRes) {
    /// Frames between bursts.
    int m_emit_gap = 0;
    /// Particles in a burst.
    int m_emit_count = 0;
    /// Seconds simulated in a frame.
    float m_time_step = 0;
    /// Kept for the files' sake: each emitter sets its particles' life.
    float m_max_life = 0;
    Vector3 m_gravity;
    /// The sprite. Red is its mask.
    std::string m_particle_billboard_texture_path;
    /// The picture that an emitter of type 1 shows.
    std::string m_piccolo_logo_texture_path;
};

} // namespace sandbox
