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
};

} // namespace sandbox
