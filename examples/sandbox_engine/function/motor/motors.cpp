#include "function/motor/motors.hpp"

#include "core/log.hpp"
#include "function/framework/hierarchy.hpp"
#include "function/framework/world.hpp"
#include "function/motor/character_controller.hpp"
#include "function/motor/heading.hpp"
#include "function/motor/motor_component.hpp"
#include "function/motor/motor_rules.hpp"
#include "function/physics/body.hpp"
#include "function/physics/physics.hpp"
#include "function/physics/rigid_body_component.hpp"
#include "function/transform/transforms.hpp"

#include <algorithm>

namespace sandbox {
namespace {

struct MotorState {
    std::optional<glm::vec3> start;
    /// Level, and of length 1 or 0. It is kept while the object coasts, and in the air.
    glm::vec3 direction{0};
    /// The scenery under its feet, and where that was.
    Entity platform;
    Pose platform_pose;
    /// What others bump into, and the radius and half height that it was made with.
    std::optional<Body> body;
    glm::vec2 body_size{0};
};

/// One tick of one motor.
class MotorTick {
public:
    MotorTick(GameObject object, MotorComponent& motor, const glm::vec3& position)
        : m_object(object), m_motor(motor),
          m_state(object.world().entities().add<MotorState>(object.entity())),
          m_rules(object, motor.m_motor_res), m_start(m_state.start.value_or(position)),
          m_position(position) {
        m_state.start = m_start;
        m_state.platform = {};
    }

    /// Returns the new position.
    glm::vec3 run(const MotorCommand& command, float seconds) {
        // Scripts can write these.
        if (!is_within_reach({m_motor.m_speed_ratio, m_motor.m_vertical_speed, 0})) {
            halt();
        }
        if (std::exchange(m_motor.m_wants_rescue, false)) {
            return_to_start();
        }
        // A slow frame is taken in parts, or it would meet several stairs at once.
        const float parts = std::clamp(std::round(seconds * 60), 1.0F, 16.0F);
        for (int part = 0; part < static_cast<int>(parts); ++part) {
            if (m_rules.capsule) {
                move_among_bodies({m_object.world().service<PhysicsScene>(), *m_rules.capsule},
                                  command, seconds / parts);
            } else {
                move_over_plane(command, seconds / parts);
            }
        }
        place_body();
        return m_position;
    }

    void place_body() {
        // A rigid body of its own takes that part.
        if (!m_rules.capsule || m_object.tryGetComponentConst<RigidBodyComponent>() != nullptr) {
            m_state.body.reset();
            return;
        }
        const glm::vec2 size(m_rules.capsule->radius, m_rules.capsule->half_height);
        if (!m_state.body || size != m_state.body_size) {
            const Collider upright{Collider::Form::Capsule, glm::vec3(size, size.x),
                                   world_up * (size.x + size.y),
                                   glm::angleAxis(glm::radians(90.0F), glm::vec3(1, 0, 0))};
            m_state.body.emplace(m_object.world().service<PhysicsScene>(), m_object.entity(),
                                 Body::Role::Character, std::span(&upright, 1), Pose{m_position});
            m_state.body_size = size;
        } else if (glm::distance(m_state.body->pose().position, m_position) > 1e-5F) {
            m_state.body->move_to({m_position});
        }
    }

private:
    /// Updates the speeds, and returns the step that they make.
    glm::vec3 accelerate(const MotorCommand& command, bool is_standing, float seconds) {
        float& rising = m_motor.m_vertical_speed;
        if (is_standing) {
            m_motor.m_speed_ratio = m_rules.next_ratio(m_motor.m_speed_ratio, command, seconds);
            if (command.direction != glm::vec3(0)) {
                m_state.direction = command.direction;
            }
            rising = command.jumps ? std::sqrt(2 * m_rules.gravity * m_rules.jump_height) : 0;
        }
        glm::vec3 step = m_state.direction * (m_rules.speed * m_motor.m_speed_ratio * seconds);
        if (!is_standing || rising > 0) {
            // The mean speed, so that a jump is as high at any frame rate.
            step.z = (rising - m_rules.gravity * seconds / 2) * seconds;
            rising -= m_rules.gravity * seconds;
        }
        return step;
    }

    void move_over_plane(const MotorCommand& command, float seconds) {
        m_position +=
            accelerate(command, m_position.z <= 0 && m_motor.m_vertical_speed <= 0, seconds);
        m_motor.m_is_on_ground = m_position.z <= 0;
        if (m_motor.m_is_on_ground) {
            m_position.z = 0;
            m_motor.m_vertical_speed = 0;
        }
    }

    void move_among_bodies(const CharacterController& controller, const MotorCommand& command,
                           float seconds) {
        const std::optional<glm::vec3> room = controller.find_room(m_position);
        m_motor.m_is_stuck = !room;
        if (!room) {
            warn_about(m_object, "it is stuck inside something, with no room nearby");
            return;
        }
        CharacterController::Move move{*room};
        if (m_motor.m_vertical_speed == 0) {
            move = controller.stand(*room);
        }
        const glm::vec3 step = accelerate(command, move.ground.has_value(), seconds);
        if (!move.ground || step.z > 0) {
            move = controller.fly(move.position, step);
        } else if (step != glm::vec3(0)) {
            move = controller.walk(move.position, *move.ground, step);
        }
        m_position = move.position;
        m_motor.m_is_on_ground = move.ground.has_value();
        if (move.ground || move.hit_ceiling) {
            m_motor.m_vertical_speed = 0;
        }
        touch_bodies(move, seconds);

        constexpr float longest_fall = 100;
        if (!move.ground && m_position.z < m_start.z - longest_fall &&
            !controller.has_anything_below(m_position)) {
            warn_about(m_object, "it fell out of the world, and is put back where it began");
            return_to_start();
        }
    }

    void touch_bodies(const CharacterController::Move& move, float seconds) {
        constexpr float strength_in_newtons = 800;
        if (move.obstacle && glm::vec2(move.obstacle->normal) != glm::vec2(0)) {
            const glm::vec3 away(-glm::normalize(glm::vec2(move.obstacle->normal)), 0);
            const float speed =
                glm::dot(m_state.direction, away) * m_rules.speed * m_motor.m_speed_ratio;
            move.obstacle->body->push(away, speed, strength_in_newtons * seconds);
        }
        m_state.platform = {};
        if (move.ground && move.ground->body->role() == Body::Role::Scenery) {
            m_state.platform = move.ground->body->owner();
            m_state.platform_pose = move.ground->body->pose();
        }
    }

    void halt() {
        m_motor.m_speed_ratio = 0;
        m_motor.m_vertical_speed = 0;
    }

    void return_to_start() {
        m_position = m_start;
        halt();
    }

    GameObject m_object;
    MotorComponent& m_motor;
    MotorState& m_state;
    MotorRules m_rules;
    glm::vec3 m_start;
    glm::vec3 m_position;
};

void take_heading(GameObject object, const glm::quat& rotation) {
    if (const float yaw = look_of(object).m_yaw; yaw != 0) {
        set_world_rotation(object, glm::angleAxis(glm::radians(yaw), world_up) * rotation);
        object.tryGetComponent<LookComponent>()->m_yaw = 0;
    }
}

void carry_riders(World& world, float /*seconds*/) {
    Entities& entities = world.entities();
    entities.each<const MotorState>([&](Entity entity, const MotorState& state) {
        const GameObject rider(world, entity);
        if (entities.find<MotorComponent>(entity) == nullptr) {
            entities.remove<MotorState>(entity);
            return;
        }
        // A child has gone along with its parent already.
        if (const Body* platform = find_body({world, state.platform});
            platform != nullptr && !lies_within(rider, {world, state.platform})) {
            const Pose& before = state.platform_pose;
            const Pose now = platform->pose();
            if (now.position != before.position || now.rotation != before.rotation) {
                const glm::vec3 on_platform = glm::inverse(before.rotation) *
                                              (current_pose_of(rider).position - before.position);
                set_world_position(rider, now.position + now.rotation * on_platform);
            }
        }
    });
}

} // namespace

void MotorComponent::tick(GameObject self, float seconds) {
    if (!self.world().has_authority()) {
        return;
    }
    const Pose before = current_pose_of(self);
    if (self.tryGetComponent<TransformComponent>() == nullptr || !is_within_reach(before)) {
        warn_about(self, "its motor needs a transform that is finite and within 1000 km");
        m_is_moving = false;
        return;
    }
    const auto* given = self.world().entities().find<MotorCommand>(self.entity());
    const MotorCommand command = given != nullptr ? *given : MotorCommand();
    const glm::vec3 after = MotorTick(self, *this, before.position).run(command, seconds);
    // Less is rounding, by which one who stands still or leans on a wall must not creep.
    m_is_moving = glm::distance(after, before.position) > 1e-5F;
    if (m_is_moving) {
        set_world_position(self, after);
        take_heading(self, before.rotation);
    }
}

void MotorComponent::getOffStuckDead() {
    log::debug(m_is_stuck ? "getOffStuckDead: going back to the start"
                          : "getOffStuckDead: not stuck");
    m_wants_rescue = m_is_stuck;
}

void saved::Motors::capture(World& world) {
    world.entities().each<const MotorState, const MotorComponent>(
        [&](Entity entity, const MotorState& state, const MotorComponent& motor) {
            const auto* given = world.entities().find<MotorCommand>(entity);
            const MotorCommand command = given != nullptr ? *given : MotorCommand();
            m_motors.push_back({entity, from_glm(state.start.value_or(glm::vec3(0))),
                                from_glm(state.direction), motor.m_speed_ratio,
                                motor.m_vertical_speed, motor.m_is_on_ground, motor.m_is_stuck,
                                motor.m_wants_rescue, from_glm(command.direction), command.sprints,
                                command.jumps});
        });
}

void saved::Motors::restore(World& world) const {
    for (const Motor& saved : m_motors) {
        const GameObject object(world, saved.m_object);
        auto* motor = object.tryGetComponent<MotorComponent>();
        if (motor == nullptr) {
            continue;
        }
        auto& state = world.entities().add<MotorState>(object);
        state.start = to_glm(saved.m_start);
        state.direction = to_glm(saved.m_direction);
        motor->m_speed_ratio = saved.m_speed_ratio;
        motor->m_vertical_speed = saved.m_vertical_speed;
        motor->m_is_on_ground = saved.m_is_on_ground;
        motor->m_is_stuck = saved.m_is_stuck;
        motor->m_wants_rescue = saved.m_wants_rescue;
        world.entities().add<MotorCommand>(object) = {to_glm(saved.m_wanted_direction),
                                                      saved.m_sprints, saved.m_jumps};
        if (const Pose pose = current_pose_of(object); is_within_reach(pose)) {
            MotorTick(object, *motor, pose.position).place_body();
        }
    }
}

void add_motor_module(World& world) { world.add_system({TickGroup::Physics, carry_riders}); }

} // namespace sandbox
