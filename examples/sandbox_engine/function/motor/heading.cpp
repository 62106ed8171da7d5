#include "function/motor/heading.hpp"

#include "core/log.hpp"
#include "platform/input.hpp"

namespace sandbox {

LookComponent look_of(GameObject object) {
    const auto* look = object.tryGetComponentConst<LookComponent>();
    if (look != nullptr && !std::isfinite(look->m_yaw + look->m_pitch)) {
        log::warn(about(object, "its yaw and pitch must be finite"));
        return {};
    }
    return look != nullptr ? *look : LookComponent();
}

glm::quat heading_of(GameObject object, const glm::quat& rotation) {
    const glm::vec3 facing = rotation * glm::vec3(0, -1, 0);
    return glm::angleAxis(std::atan2(facing.x, -facing.y) + glm::radians(look_of(object).m_yaw),
                          world_up);
}

glm::vec3 direction_of_keys(const Input& input) {
    const auto held = [&](Key key) { return input.is_down(key) ? 1.0F : 0.0F; };
    return {held(Key::A) - held(Key::D), held(Key::S) - held(Key::W), held(Key::Q) - held(Key::E)};
}

} // namespace sandbox
