#pragma once

#include "core/quaternion.hpp"
#include "core/vector.hpp"

#include <reflgen/annotations.hpp>
#include <reflgen/value.hpp>

namespace sandbox {

/// One emitter.
STRUCT(ParticleComponentRes) {
    Vector3 m_local_translation;
    Quaternion m_local_rotation;
    /// w is the random spread.
    Vector4 m_velocity;
    /// The global particle gravity is added. w is unused.
    Vector4 m_acceleration;
    /// The billboard's width and height. z is unused.
    Vector3 m_size;
    /// 0 is a fountain from a point. 1 is a unit square in local YZ that shows the logo.
    META(Min:0, Max:1) int m_emitter_type = 0;
    /// A particle lives for x seconds, and up to y more.
    Vector2 m_life;
    /// HDR RGBA, for a fountain.
    Vector4 m_color;
    reflgen::Extra m_extra{};
};

} // namespace sandbox
