#pragma once

#include "function/framework/game_object.hpp"
#include "resource/component.hpp"
#include "resource/motor.hpp"

#include <reflgen/annotations.hpp>

namespace sandbox {

/// Walks, jumps and falls. It goes where a controller tells it to.
STRUCT(MotorComponent, All) : Component {
    REFLECTION_BODY(MotorComponent);
    MotorComponentRes m_motor_res;
    /// Whether the last tick changed the position.
    META(ReadOnly, net.Replicated) bool m_is_moving = false;
    /// The speed over the ground, as a multiple of the move speed.
    META(Transient, ReadOnly, net.Replicated) float m_speed_ratio = 0;
    /// In metres per second, upwards. 0 on the ground.
    META(Transient, ReadOnly, net.Replicated) float m_vertical_speed = 0;
    META(Transient, ReadOnly, net.Replicated) bool m_is_on_ground = true;
    /// Whether it is inside something, with no room nearby.
    META(Transient, ReadOnly) bool m_is_stuck = false;
    META(Disable) bool m_wants_rescue = false;

    void tick(GameObject self, float seconds);
    /// If the object is stuck, its next tick puts it back where it began.
    void getOffStuckDead();
};

} // namespace sandbox
