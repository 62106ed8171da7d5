#pragma once

#include "core/vector.hpp"

#include <reflgen/annotations.hpp>
#include <reflgen/value.hpp>

namespace sandbox {

/// The base of the collision shapes.
STRUCT(Geometry) {
    REFLECTION_BODY(Geometry);
    reflgen::Extra m_extra{};
};

STRUCT(Box) : Geometry {
    REFLECTION_BODY(Box);
    Vector3 m_half_extents{0.5F, 0.5F, 0.5F};
};

STRUCT(Sphere) : Geometry {
    REFLECTION_BODY(Sphere);
    META(Min:0) float m_radius = 0.5F;
};

STRUCT(Capsule) : Geometry {
    REFLECTION_BODY(Capsule);
    META(Min:0) float m_radius = 0.3F;
    /// Without the caps.
    META(Min:0) float m_half_height = 0.7F;
};

} // namespace sandbox
