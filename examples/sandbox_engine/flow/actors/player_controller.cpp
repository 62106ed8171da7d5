#include "core/log.hpp"
#include "flow/actors/controller.hpp"
#include "function/motor/heading.hpp"
#include "function/transform/transform_component.hpp"

#include <reflgen/compare.hpp>

namespace sandbox {

void PlayerController::steer(const ControlInput& input) {
    // It comes from another machine.
    const float length = glm::length(to_glm(input.m_direction));
    if (std::isfinite(length + input.m_heading)) {
        m_input = input;
        m_input.m_direction = from_glm(to_glm(input.m_direction) / std::max(length, 1.0F));
        m_has_jumped = m_has_jumped || input.m_jumps;
    }
}

void PlayerController::tell(const std::string& text) { log::info(text); }

void PlayerController::control(float seconds) {
    if (m_is_local && !world().has_authority()) {
        control_from_client();
    }
    if (m_is_local) {
        world().set_player(pawn());
    }
    Controller::control(seconds);
}

ControlInput PlayerController::decide(float /*seconds*/) {
    if (m_is_local) {
        return read_devices();
    }
    if (to_glm(m_input.m_direction) != glm::vec3(0)) {
        look_towards(pawn(), m_input.m_heading);
    }
    ControlInput input = m_input;
    input.m_jumps = std::exchange(m_has_jumped, false) || input.m_jumps;
    return input;
}

ControlInput PlayerController::read_devices() const {
    const Input& devices = world().input();
    const float heading = facing_of(pawn()) + look_of(pawn()).m_yaw;
    if (world().service<PlayerControl>().is_suspended) {
        return {{}, heading};
    }
    const glm::vec3 keys = direction_of_keys(devices);
    const glm::quat turn = glm::angleAxis(glm::radians(heading), world_up);
    return {from_glm(keys == glm::vec3(0) ? keys : turn * glm::normalize(keys)), heading,
            devices.is_down(Key::LeftShift), devices.is_down(Key::Space)};
}

void PlayerController::control_from_client() {
    if (owner_of(pawn()) != player()) {
        const std::vector<Pawn*> pawns = all_derived<Pawn>(world());
        const auto own = std::ranges::find(pawns, player(), &Pawn::m_player);
        m_pawn = own != pawns.end() ? (*own)->object() : GameObject();
        m_facing.reset();
    }
    if (!pawn()) {
        return;
    }
    // The server turns the pawn to where it looks, and the view must not turn with it again.
    if (const float facing = facing_of(pawn()); m_facing != facing) {
        look_towards(pawn(), m_facing.value_or(facing) + look_of(pawn()).m_yaw);
        m_facing = facing;
    }
    const ControlInput input = read_devices();
    const bool stands = to_glm(input.m_direction) == glm::vec3(0);
    m_input.m_heading = stands ? input.m_heading : m_input.m_heading;
    if (!reflgen::equal(input, m_input)) {
        m_input = input;
        gameplay().call_remote<PlayerController>(object(), "steer", input);
    }
}

} // namespace sandbox
