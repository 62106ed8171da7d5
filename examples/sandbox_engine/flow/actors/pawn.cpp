#include "flow/actors/pawn.hpp"

#include "flow/actors/controller.hpp"
#include "function/motor/motor_rules.hpp"
#include "function/transform/transforms.hpp"

namespace sandbox {

void Pawn::begin_play() {
    if (!world().has_authority() || gameplay().is_alive(m_controller)) {
        return;
    }
    if (!m_ai_controller.empty()) {
        if (const auto controller = spawn_actor<AIController>(world(), m_ai_controller)) {
            (*controller)->possess(object());
            (*controller)->m_spawned_by = object();
        } else {
            warn_about(object(), "ai_controller: " + controller.error().message());
        }
    }
}

void Pawn::end_play() {
    if (m_ai_controller.empty()) {
        return;
    }
    for (const AIController* controller : all_derived<AIController>(world())) {
        if (controller->m_spawned_by == object().entity() &&
            (!controller->pawn() || controller->pawn() == object())) {
            world().destroy(controller->object());
        }
    }
}

void Pawn::obey(const ControlInput& input, float seconds) {
    const float speed = m_fly_speed * (input.m_sprints ? 2.0F : 1.0F);
    if (const glm::vec3 step = to_glm(input.m_direction) * (speed * seconds);
        step != glm::vec3(0)) {
        set_world_position(object(), current_pose_of(object()).position + step);
    }
}

void Character::obey(const ControlInput& input, float /*seconds*/) {
    const glm::vec3 level = to_glm(input.m_direction) * glm::vec3(1, 1, 0);
    world().entities().add<MotorCommand>(object().entity()) = {
        glm::length(level) > 1e-3F ? glm::normalize(level) : glm::vec3(0), input.m_sprints,
        input.m_jumps};
}

} // namespace sandbox
