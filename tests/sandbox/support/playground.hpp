// Builds small levels, for the tests of physics, the motor, the camera and Lua.
#pragma once

#include "function/motor/motor_component.hpp"
#include "function/transform/transforms.hpp"
#include "sandbox/support/test_world.hpp"

namespace sandbox::play {

using support::Texts;

inline std::string typed(const std::string& type, const std::string& fields) {
    return R"({"$typeName":")" + type + R"(","$context":{)" + fields + "}}";
}

/// An object of a level.
inline std::string thing(const std::string& name, const std::string& components) {
    return R"({"name":")" + name + R"(","instanced_components":[)" + components + "]}";
}

inline std::string vector_text(const glm::vec3& vector) { return support::write(from_glm(vector)); }

inline std::string placed(const Pose& pose) {
    return typed("TransformComponent",
                 R"("transform":)" +
                     support::write(Transform{from_glm(pose.position), from_glm(pose.scale),
                                              from_glm(pose.rotation)}));
}

inline std::string shape(const std::string& type, const std::string& fields = "",
                         const glm::vec3& offset = {}) {
    return R"({"local_transform":{"position":)" + vector_text(offset) + R"(},"geometry":)" +
           typed(type, fields) + '}';
}

inline std::string box(const glm::vec3& half_extents, const glm::vec3& offset = {}) {
    return shape("Box", R"("half_extents":)" + vector_text(half_extents), offset);
}

inline std::string trigger(const std::string& shapes) {
    return typed("RigidBodyComponent",
                 R"("rigidbody_res":{"is_trigger":true,"shapes":[)" + shapes + "]}");
}

inline std::string rigid_body(const std::string& shapes, float inverse_mass = 0) {
    return typed("RigidBodyComponent", R"("rigidbody_res":{"inverse_mass":)" +
                                           support::write(inverse_mass) + R"(,"shapes":[)" +
                                           shapes + "]}");
}

inline std::string lua_script(const std::string& source) {
    return typed("LuaComponent", R"("lua_script":)" + support::write(source));
}

inline glm::quat turned(float degrees, const glm::vec3& axis = world_up) {
    return glm::angleAxis(glm::radians(degrees), axis);
}

inline glm::vec3 position_of(GameObject object) { return pose_of(object).position; }

inline Transform& transform_of(GameObject object) {
    return object.tryGetComponent<TransformComponent>()->m_transform;
}

inline Approx near(double value, double margin = 0.005) { return Approx(value).margin(margin); }

inline InputState keys(std::set<Key> down) { return {std::move(down), {}}; }

/// In widths of the window.
inline InputState mouse(float right, float down = 0) { return {{}, {right, down}}; }

/// The only warning since the last call.
inline std::string one_warning() {
    const Texts warnings = log::take_warnings();
    CAPTURE(warnings);
    REQUIRE(warnings.size() == 1);
    return warnings.front();
}

/// Walks at 2 m/s, sprints at 4 and jumps 1 m.
inline std::string motor(bool collides = true) {
    return typed(
        "MotorComponent",
        R"("motor_res":{"move_speed":2,"jump_height":1,"max_move_speed_ratio":1,
                    "max_sprint_speed_ratio":2,"move_acceleration":2,"sprint_acceleration":2)" +
            (collides ? R"(,"controller_config":)" + typed("PhysicsControllerConfig", "") : "") +
            '}');
}

/// A floor whose top is at z = 0, and which ends 40 m from the origin.
struct Playground : TestWorld {
    GameObject add_body(const Pose& pose, const std::string& shapes, float inverse_mass = 0) {
        return spawn("Thing", '[' + placed(pose) + ',' + rigid_body(shapes, inverse_mass) + ']');
    }

    GameObject add_block(const glm::vec3& min, const glm::vec3& max) {
        return add_body({(min + max) / 2.0F}, box((max - min) / 2.0F));
    }

    /// It faces +X, so its left is +Y.
    GameObject add_player(const glm::vec3& position = {}, const std::string& components = motor()) {
        return spawn("Player", '[' + placed({position, turned(90)}) + ',' + components + ']');
    }

    [[nodiscard]] glm::vec3 at() const { return position_of(world.player()); }
    [[nodiscard]] MotorComponent& player_motor() const {
        return *world.player().tryGetComponent<MotorComponent>();
    }

    GameObject floor = add_block({-40, -40, -1}, {40, 40, 0});
};

} // namespace sandbox::play
