#pragma once

#include "core/quaternion.hpp"
#include "core/vector.hpp"

#include <reflgen/annotations.hpp>
#include <reflgen/value.hpp>

namespace sandbox {

/// Scales, then rotates, then moves.
STRUCT(Transform) {
    Vector3 m_position;
    Vector3 m_scale{1, 1, 1};
    Quaternion m_rotation;
    reflgen::Extra m_extra{};
};

} // namespace sandbox
