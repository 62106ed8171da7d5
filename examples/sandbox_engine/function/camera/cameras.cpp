#include "function/camera/cameras.hpp"

#include "core/log.hpp"
#include "function/camera/camera_component.hpp"
#include "function/camera/free_camera.hpp"
#include "function/framework/objects.hpp"
#include "function/framework/world.hpp"
#include "function/mesh/hidden_from_view.hpp"
#include "function/motor/heading.hpp"
#include "function/physics/collider.hpp"
#include "function/physics/physics_scene.hpp"
#include "function/transform/transforms.hpp"

#include <algorithm>

namespace sandbox {
namespace {

/// What the keys have chosen.
struct CameraChoices {
    bool wants_free_camera = false;
    bool swaps_person = false;
    /// Empty until it is first needed, since it may begin from a file.
    std::optional<View> free_view;
    /// Whom the camera has hidden.
    Entity hidden;
};

/// The player's camera parameter, made safe to compute with.
struct CameraRig {
    enum class Mode { None, Attached, Free };

    Mode mode = Mode::None;
    float fov = View().horizontal_fov;
    /// The eye's distance behind the object, which in first person is 0.
    float distance = 0;
    float height = 0;
    float free_speed = 1;

    [[nodiscard]] float limited(float pitch) const {
        // A third-person eye swings about the feet, and must not pass over its target.
        const float overhead =
            distance > 0 ? std::min(glm::degrees(std::atan2(distance, height)), 90.0F) : 90;
        return std::clamp(pitch, -steepest_pitch, std::max(overhead - 90 + steepest_pitch, 0.0F));
    }
};

CameraRig camera_rig_of(World& world) {
    const GameObject player = world.player();
    const auto* camera = player.tryGetComponentConst<CameraComponent>();
    if (camera == nullptr) {
        return {};
    }
    const auto warn = [&](const std::string& cause) {
        warn_about(player, "camera_res.parameter: " + cause);
    };
    const auto checked = [&](const char* key, float value, int least, int most, float other) {
        if (value >= static_cast<float>(least) && value <= static_cast<float>(most)) {
            return value;
        }
        warn(key + (" must be from " + std::to_string(least)) + " to " + std::to_string(most));
        return other;
    };
    const reflgen::Ptr<CameraParameter>& parameter = camera->m_camera_res.m_parameter;
    const ThirdPersonCameraParameter usual{};
    CameraRig rig{CameraRig::Mode::Attached};
    if (const auto* first = parameter.as<FirstPersonCameraParameter>()) {
        rig.height = first->m_vertical_offset;
    } else if (const auto* third = parameter.as<ThirdPersonCameraParameter>()) {
        rig.distance = checked("horizontal_offset", third->m_horizontal_offset, 0, 10'000,
                               usual.m_horizontal_offset);
        rig.height = third->m_vertical_offset;
    } else if (const auto* flying = parameter.as<FreeCameraParameter>()) {
        rig.mode = CameraRig::Mode::Free;
        rig.free_speed = checked("speed", flying->m_speed, 0, 10'000, 1);
    } else {
        warn("it names no camera mode, so the view is the free camera's");
        return {};
    }
    rig.fov = checked("fov", parameter->m_fov, 1, 179, usual.m_fov);
    rig.height = checked("vertical_offset", rig.height, 0, 10'000, usual.m_vertical_offset);
    if (world.service<CameraChoices>().swaps_person) {
        rig.distance = rig.distance > 0 ? 0 : usual.m_horizontal_offset;
    }
    return rig;
}

/// Empty unless the view follows the player.
std::optional<View> attached_view(World& world, const CameraRig& rig) {
    const GameObject player = world.player();
    const Pose pose = pose_of(player);
    if (rig.mode != CameraRig::Mode::Attached || world.is_editor_mode() ||
        world.service<CameraChoices>().wants_free_camera || !is_within_reach(pose)) {
        return std::nullopt;
    }
    const glm::quat facing =
        heading_of(player, pose.rotation) *
        glm::angleAxis(glm::radians(rig.limited(look_of(player).m_pitch)), glm::vec3(1, 0, 0));
    View view{pose.position + world_up * rig.height, facing * glm::vec3(0, -1, 0)};
    view.horizontal_fov = rig.fov;
    const glm::vec3 arm = facing * glm::vec3(0, rig.distance, rig.height) - world_up * rig.height;
    if (rig.distance > 0 && glm::length(arm) > 1e-3F) {
        // Wide enough to keep the corners of the near plane out of walls too.
        const Probe lens{0.2F, 0, player.entity(), true};
        const std::optional<Hit> wall = world.service<PhysicsScene>().sweep(lens, view.eye, arm);
        view.eye += arm * (wall ? wall->fraction : 1);
        view.forward = -glm::normalize(arm);
    }
    return view;
}

void turn_player(GameObject player, const CameraRig& rig) {
    const glm::vec2 turn = mouse_turn(player.world().input(), rig.fov);
    if (turn == glm::vec2(0)) {
        return;
    }
    LookComponent look = look_of(player);
    look.m_yaw = std::remainder(look.m_yaw + turn.x, 360.0F);
    look.m_pitch = rig.limited(look.m_pitch + turn.y);
    if (auto* own = player.tryGetComponent<LookComponent>()) {
        *own = std::move(look);
    } else if (const auto added = add_component(player, reflgen::Ref{look}); !added) {
        log::warn(added.error().message());
    }
}

void steer_free_camera(World& world, const CameraRig& rig, float seconds) {
    const Input& input = world.input();
    if (direction_of_keys(input) == glm::vec3(0) && to_glm(input.look()) == glm::vec2(0)) {
        return;
    }
    std::optional<View>& view = world.service<CameraChoices>().free_view;
    if (!view) {
        view = configured_view(world.assets());
    }
    view->horizontal_fov = rig.fov;
    const float speed = (input.is_down(Key::LeftShift) ? 8.0F : 2.0F) * rig.free_speed;
    fly_freely(*view, input, speed * seconds);
}

void steer_camera(World& world, float seconds) {
    auto& choices = world.service<CameraChoices>();
    if (!world.is_editor_mode() && world.input().was_pressed(Key::V)) {
        choices.swaps_person = !choices.swaps_person;
    }
    const CameraRig rig = camera_rig_of(world);
    if (!world.is_editor_mode() && world.input().was_pressed(Key::F)) {
        if (const std::optional<View> view = attached_view(world, rig)) {
            choices.free_view = view;
        }
        choices.wants_free_camera = !choices.wants_free_camera;
    }
    const bool is_free = choices.wants_free_camera || rig.mode == CameraRig::Mode::Free ||
                         world.is_editor_mode() || !world.player();
    world.service<PlayerControl>().is_suspended = is_free;
    if (is_free) {
        steer_free_camera(world, rig, seconds);
    } else {
        turn_player(world.player(), rig);
    }
}

/// In first person, and when a wall pushes the eye into the player.
void hide_player_if_in_the_way(World& world, float /*seconds*/) {
    Entity& hidden = world.service<CameraChoices>().hidden;
    const CameraRig rig = camera_rig_of(world);
    const std::optional<View> view = attached_view(world, rig);
    const glm::vec3 head = pose_of(world.player()).position + world_up * rig.height;
    const Entity in_the_way =
        view && glm::distance(view->eye, head) < 0.5F ? world.player().entity() : Entity();
    if (hidden != in_the_way && world.entities().is_alive(hidden)) {
        world.entities().remove<HiddenFromView>(hidden);
    }
    hidden = in_the_way;
    if (world.entities().is_alive(hidden)) {
        world.entities().add<HiddenFromView>(hidden);
    }
}

void present_view(World& world, float /*seconds*/) { world.snapshot().view = view_of(world); }

} // namespace

View view_of(World& world) {
    const View configured = configured_view(world.assets());
    const CameraRig rig = camera_rig_of(world);
    View view = attached_view(world, rig)
                    .value_or(world.service<CameraChoices>().free_view.value_or(configured));
    view.horizontal_fov = rig.fov;
    view.z_near = configured.z_near;
    view.z_far = configured.z_far;
    return view;
}

void saved::Camera::capture(World& world) {
    const auto& choices = world.service<CameraChoices>();
    m_wants_free_camera = choices.wants_free_camera;
    m_swaps_person = choices.swaps_person;
    if (const std::optional<View>& view = choices.free_view) {
        m_free_view = {from_glm(view->eye), from_glm(view->forward), from_glm(view->up)};
    }
}

void saved::Camera::restore(World& world) const {
    auto& choices = world.service<CameraChoices>();
    choices.wants_free_camera = m_wants_free_camera;
    choices.swaps_person = m_swaps_person;
    if (m_free_view) {
        const auto& [eye, forward, up] = *m_free_view;
        choices.free_view = View{to_glm(eye), to_glm(forward), to_glm(up)};
    }
}

void add_camera_module(World& world) {
    world.add_system({TickGroup::Input, steer_camera, true});
    world.add_system({TickGroup::PostPhysics, hide_player_if_in_the_way, true});
    world.add_system({TickGroup::Present, present_view, true});
}

} // namespace sandbox
