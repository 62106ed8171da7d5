#include "flow/actors/pawn.hpp"

#include "flow/actors/controller.hpp"
#include "function/motor/motor_rules.hpp"
#include "function/transform/transform_component.hpp"

namespace sandbox {

void Pawn::begin_play() {
    if (!world().has_authority() || m_controller) {
        return;
    }
    if (!m_ai_controller.empty()) {
        if (const auto controller = spawn_actor<AIController>(world(), m_ai_controller)) {
            (*controller)->possess(object());
            m_own_controller = m_controller;
        } else {
            warn_about(object(), "ai_controller: " + controller.error().message());
        }
    }
}

void Pawn::end_play() {
    const auto* controller = find_derived<Controller>(m_own_controller);
    if (controller != nullptr && (!controller->pawn() || controller->pawn() == object())) {
        world().destroy(m_own_controller);
    }
}

void Pawn::obey(const ControlInput& input, float seconds) {
    if (auto* placed = object().tryGetComponent<TransformComponent>()) {
        Vector3& position = placed->m_transform.m_position;
        const float speed = m_fly_speed * (input.m_sprints ? 2.0F : 1.0F);
        position = from_glm(to_glm(position) + to_glm(input.m_direction) * (speed * seconds));
    }
}

void Character::obey(const ControlInput& input, float /*seconds*/) {
    const glm::vec3 level = to_glm(input.m_direction) * glm::vec3(1, 1, 0);
    world().entities().add<MotorCommand>(object().entity()) = {
        glm::length(level) > 1e-3F ? glm::normalize(level) : glm::vec3(0), input.m_sprints,
        input.m_jumps};
}

} // namespace sandbox
