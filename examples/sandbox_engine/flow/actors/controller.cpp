#include "flow/actors/controller.hpp"

#include "function/gameplay/remote_calls.hpp"
#include "function/motor/heading.hpp"
#include "function/motor/motor_component.hpp"
#include "function/transform/transforms.hpp"

namespace sandbox {
namespace {

void run_controllers(World& world, float seconds) {
    for (Controller* controller : all_derived<Controller>(world)) {
        controller->control(seconds);
    }
}

bool is_owned_elsewhere(GameObject object) {
    const PlayerId owner = owner_of(object);
    return std::ranges::any_of(all_derived<PlayerController>(object.world()),
                               [&](const auto* controller) {
                                   return controller->player() == owner && !controller->m_is_local;
                               });
}

} // namespace

void Controller::possess(GameObject pawn) {
    unpossess();
    if (pawn && find_derived<Pawn>(pawn) == nullptr) {
        const bool walks = pawn.tryGetComponent<MotorComponent>() != nullptr;
        std::ignore = add_named(pawn, walks ? "Character" : "Pawn", reflgen::type_of<Pawn>());
    }
    if (const auto* taken = find_derived<Pawn>(pawn)) {
        if (auto* former = find_derived<Controller>({world(), taken->m_controller})) {
            former->unpossess();
        }
        m_pawn = pawn;
        mark_pawn();
    }
}

void Controller::mark_pawn() const {
    if (auto* possessed = world().has_authority() ? find_derived<Pawn>(pawn()) : nullptr) {
        possessed->m_controller = object();
        possessed->m_player = player();
    }
}

void Controller::unpossess() {
    if (auto* left = find_derived<Pawn>({world(), std::exchange(m_pawn, {})})) {
        left->obey({}, 0);
        left->m_controller = {};
        left->m_player = 0;
    }
}

PlayerId Controller::player() const {
    const auto* state = find_derived<PlayerState>(object());
    return state != nullptr ? state->m_id : 0;
}

void Controller::control(float seconds) {
    // The reload of a pawn's script clears the marks.
    mark_pawn();
    if (auto* possessed = world().has_authority() ? find_derived<Pawn>(pawn()) : nullptr) {
        possessed->obey(decide(seconds), seconds);
    }
}

ControlInput AIController::decide(float seconds) {
    const glm::vec3 position = pose_of(pawn()).position;
    const glm::vec2 way(m_goal ? to_glm(*m_goal) - position : glm::vec3(0));
    if (!(glm::length(way) > m_reach)) {
        m_goal.reset();
        return {};
    }
    const float speed = glm::length(glm::vec2(position - to_glm(m_last_position)));
    m_last_position = from_glm(position);
    m_seconds_held_up = speed < 0.3F * seconds ? m_seconds_held_up + seconds : 0;
    const float heading = glm::degrees(yaw_of(way));
    look_towards(pawn(), heading);
    return {from_glm(glm::vec3(glm::normalize(way), 0)), heading, false, m_seconds_held_up > 0.3F};
}

PlayerId owner_of(GameObject object) {
    if (const auto* pawn = find_derived<Pawn>(object)) {
        return pawn->m_player;
    }
    const auto* state = find_derived<PlayerState>(object);
    return state != nullptr ? state->m_id : 0;
}

std::vector<PlayerState*> player_states(World& world) {
    std::vector<PlayerState*> states = all_derived<PlayerState>(world);
    std::erase_if(states, [](const PlayerState* state) { return is_doomed(state->object()); });
    std::ranges::sort(states, {}, &PlayerState::m_id);
    return states;
}

void add_control_module(World& world) {
    world.service<RemoteCalls>().is_owned_elsewhere = is_owned_elsewhere;
    world.add_system({TickGroup::Input, run_controllers});
}

} // namespace sandbox
