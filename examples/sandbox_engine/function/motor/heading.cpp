#include "function/motor/heading.hpp"

#include "function/framework/objects.hpp"
#include "function/transform/transforms.hpp"
#include "platform/input.hpp"

namespace sandbox {

LookComponent look_of(GameObject object) {
    const auto* look = object.tryGetComponentConst<LookComponent>();
    if (look != nullptr && !std::isfinite(look->m_yaw + look->m_pitch)) {
        warn_about(object, "its yaw and pitch must be finite");
        return {};
    }
    return look != nullptr ? *look : LookComponent();
}

glm::quat heading_of(GameObject object, const glm::quat& rotation) {
    return glm::angleAxis(
        yaw_of(rotation * glm::vec3(0, -1, 0)) + glm::radians(look_of(object).m_yaw), world_up);
}

float facing_of(GameObject object) {
    return glm::degrees(yaw_of(current_pose_of(object).rotation * glm::vec3(0, -1, 0)));
}

void look_towards(GameObject object, float heading) {
    LookComponent look;
    look.m_yaw = std::remainder(heading - facing_of(object), 360.0F);
    if (auto* own = object.tryGetComponent<LookComponent>()) {
        own->m_yaw = look.m_yaw;
    } else if (look.m_yaw != 0) {
        std::ignore = add_component(object, reflgen::Ref{look}, Saving::Never);
    }
}

glm::vec3 direction_of_keys(const Input& input) {
    const auto held = [&](Key key) { return input.is_down(key) ? 1.0F : 0.0F; };
    return {held(Key::A) - held(Key::D), held(Key::S) - held(Key::W), held(Key::Q) - held(Key::E)};
}

} // namespace sandbox
