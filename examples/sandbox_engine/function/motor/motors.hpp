#pragma once

#include "core/vector.hpp"
#include "function/ecs/entity.hpp"
#include "function/saving/system_state.hpp"

#include <vector>

namespace sandbox {

/// Lets characters ride on moving scenery. Motors themselves tick with their objects.
void add_motor_module(World& world);

namespace saved {

STRUCT(Motor) {
    Entity m_object;
    Vector3 m_start;
    Vector3 m_direction;
    // What no level holds of the component.
    float m_speed_ratio = 0;
    float m_vertical_speed = 0;
    bool m_is_on_ground = true;
    bool m_is_stuck = false;
    bool m_wants_rescue = false;
    // Its MotorCommand.
    Vector3 m_wanted_direction;
    bool m_sprints = false;
    bool m_jumps = false;
};

STRUCT(Motors) : SystemState {
    std::vector<Motor> m_motors;

    void capture(World& world) override;
    void restore(World& world) const override;
};

} // namespace saved
} // namespace sandbox
