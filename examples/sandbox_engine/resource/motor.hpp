#pragma once

#include "resource/geometry.hpp"

#include <reflgen/annotations.hpp>
#include <reflgen/ptr.hpp>
#include <reflgen/value.hpp>

namespace sandbox {

/// The base of the ways in which a character collides.
STRUCT(ControllerConfig) {
    REFLECTION_BODY(ControllerConfig);
    reflgen::Extra m_extra{};
};

STRUCT(PhysicsControllerConfig) : ControllerConfig {
    REFLECTION_BODY(PhysicsControllerConfig);
    /// Stands along Z, on the object's position.
    Capsule m_capsule_shape;
};

/// How a character moves. Also a *.motor.json file.
STRUCT(MotorComponentRes) {
    /// In metres per second, at a speed ratio of 1.
    float m_move_speed = 0;
    /// In metres. 0 turns jumping off.
    float m_jump_height = 0;
    /// The highest speed ratio when walking.
    float m_max_move_speed_ratio = 0;
    /// The highest speed ratio when sprinting.
    float m_max_sprint_speed_ratio = 0;
    /// Change of the speed ratio per second, up to the walking limit.
    float m_move_acceleration = 0;
    /// Change of the speed ratio per second, above the walking limit.
    float m_sprint_acceleration = 0;
    /// Null means no collision.
    reflgen::Ptr<ControllerConfig> m_controller_config;
    reflgen::Extra m_extra{};
};

} // namespace sandbox
