#pragma once

#include "core/transform.hpp"
#include "resource/geometry.hpp"

#include <reflgen/annotations.hpp>
#include <reflgen/ptr.hpp>
#include <reflgen/value.hpp>

#include <vector>

namespace sandbox {

STRUCT(RigidBodyShape) {
    /// Relative to the object.
    Transform m_local_transform;
    reflgen::Ptr<Geometry> m_geometry;
    reflgen::Extra m_extra{};
};

STRUCT(RigidBodyComponentRes) {
    std::vector<RigidBodyShape> m_shapes;
    /// 0 for a body that never moves.
    META(Min:0) float m_inverse_mass = 0;
    /// Kept for the files' sake: the format gives its values no meaning.
    int m_actor_type = 0;
    /// Everything passes through it, and it tells of those who enter and leave. It never falls.
    META(OmitDefault) bool m_is_trigger = false;
    reflgen::Extra m_extra{};
};

} // namespace sandbox
