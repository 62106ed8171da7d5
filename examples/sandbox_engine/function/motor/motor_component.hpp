#pragma once

#include "resource/component.hpp"
#include "resource/motor.hpp"

#include <reflgen/annotations.hpp>

namespace sandbox {

/// Moves the object as the player commands.
STRUCT(MotorComponent) : Component {
    REFLECTION_BODY(MotorComponent);
    MotorComponentRes m_motor_res;
    /// Whether the last tick changed the position.
    META(ReadOnly) bool m_is_moving = false;
    /// The speed over the ground, as a multiple of the move speed.
    META(Transient, ReadOnly) float m_speed_ratio = 0;
    /// In metres per second, upwards. 0 on the ground.
    META(Transient, ReadOnly) float m_vertical_speed = 0;
    META(Transient, ReadOnly) bool m_is_on_ground = true;
};

} // namespace sandbox
