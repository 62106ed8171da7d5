#include "function/physics/physics.hpp"

#include "core/log.hpp"
#include "function/framework/hierarchy.hpp"
#include "function/framework/world.hpp"
#include "function/physics/body_state.hpp"
#include "function/physics/rigid_body_component.hpp"
#include "function/transform/transforms.hpp"

#include <reflgen/compare.hpp>

namespace sandbox {
namespace {

/// A dynamic body is built only once its object wakes, since its floor may not be there before.
struct AwaitsBody {};

/// Comparing shapes is slow, so in a large level the bodies take turns.
struct ShapeCheckTurns {
    static constexpr std::uint32_t bodies_per_tick = 128;
    std::uint32_t first = 0;
};

BodyPlacement placement_of(const Transform& transform) {
    const auto& [position, scale, rotation, extra] = transform;
    return {{position.x, position.y, position.z, scale.x, scale.y, scale.z, rotation.w, rotation.x,
             rotation.y, rotation.z}};
}

BodyPlacement placement_of(GameObject object) {
    const auto* placed = object.tryGetComponentConst<TransformComponent>();
    const auto* motion = object.world().entities().find<BodyMotion>(object);
    const bool moves_by_itself =
        motion != nullptr && motion->body != nullptr && !object.world().is_editor_mode();
    return placement_of(placed != nullptr && moves_by_itself ? placed->m_transform
                                                             : current_transform_of(object));
}

void build_body(GameObject object, const RigidBodyComponentRes& wanted) {
    Entities& entities = object.world().entities();
    auto& state = entities.add<RigidBodyState>(object.entity());
    const Pose pose = current_pose_of(object);
    if (auto* motion = entities.find<BodyMotion>(object.entity())) {
        *motion = {};
    }
    entities.add<BodyPlacement>(object) = placement_of(object);
    state.body.reset();
    state.scale = pose.scale;
    state.built_from = *reflgen::clone(wanted);

    const auto warn = [&](const char* cause) { warn_about(object, cause); };
    if (!is_within_reach(pose)) {
        warn("its transform is not finite or is 1000 km away, so nothing collides with it");
        return;
    }
    const float inverse_mass = wanted.m_is_trigger ? 0 : wanted.m_inverse_mass;
    const bool is_dynamic = inverse_mass >= 1e-9F && inverse_mass <= 1e9F;
    if (!is_dynamic && inverse_mass != 0) {
        warn("rigidbody_res.inverse_mass must be 0, or from 1e-9 to 1e9; the body is static");
    }
    if (is_dynamic && entities.is_dormant(object.entity())) {
        entities.add<AwaitsBody>(object.entity());
        return;
    }
    const std::vector<Collider> colliders = colliders_of(wanted, pose.scale, object.name());
    if (colliders.empty()) {
        return;
    }
    const Body::Role unmoved = wanted.m_is_trigger ? Body::Role::Trigger : Body::Role::Scenery;
    const Body& body = state.body.emplace(object.world().service<PhysicsScene>(), object.entity(),
                                          is_dynamic ? Body::Role::Dynamic : unmoved, colliders,
                                          pose, is_dynamic ? 1 / inverse_mass : 0);
    if (is_dynamic) {
        entities.add<BodyMotion>(object.entity()).body = &body;
        entities.add<BodyPlacement>(object) = placement_of(object);
    }
}

void build_woken_bodies(World& world, float /*seconds*/) {
    world.entities().each<AwaitsBody, const RigidBodyComponent>(
        [&](Entity entity, AwaitsBody& /*tag*/, const RigidBodyComponent& wanted) {
            build_body({world, entity}, wanted.m_rigidbody_res);
            world.entities().remove<AwaitsBody>(entity);
        });
}

void follow_shapes(World& world, float /*seconds*/) {
    Entities& entities = world.entities();
    std::uint32_t& first = world.service<ShapeCheckTurns>().first;
    const std::uint32_t end = first + ShapeCheckTurns::bodies_per_tick;
    std::uint32_t count = 0;
    entities.each<const RigidBodyState>([&](Entity entity, const RigidBodyState& state) {
        if (const std::uint32_t turn = count++; turn < first || turn >= end) {
            return;
        }
        const auto* wanted = entities.find<RigidBodyComponent>(entity);
        if (wanted == nullptr) {
            entities.remove<BodyMotion>(entity);
            entities.remove<BodyPlacement>(entity);
            entities.remove<RigidBodyState>(entity);
        } else if (!reflgen::equal(wanted->m_rigidbody_res, state.built_from)) {
            build_body({world, entity}, wanted->m_rigidbody_res);
        }
    });
    first = end < count ? end : 0;
}

void move_body(GameObject object, const Pose& pose, float seconds) {
    auto& state = object.world().entities().add<RigidBodyState>(object.entity());
    if (state.body && pose.scale == state.scale && is_within_reach(pose)) {
        state.body->move_to(pose, seconds);
    } else if (const auto* wanted = object.tryGetComponentConst<RigidBodyComponent>()) {
        build_body(object, wanted->m_rigidbody_res);
    }
}

void follow_transforms(World& world, float seconds) {
    Entities& entities = world.entities();
    const auto follow = [&](GameObject object, BodyPlacement& seen, const BodyPlacement& now) {
        if (std::exchange(seen, now) != now) {
            move_body(object, current_pose_of(object), world.is_editor_mode() ? 0 : seconds);
        }
    };
    entities.each<const Family, BodyPlacement>(
        [&](Entity entity, const Family& /*family*/, BodyPlacement& seen) {
            follow({world, entity}, seen, placement_of(GameObject(world, entity)));
        });
    entities.each<BodyPlacement, const TransformComponent>(
        [&](Entity entity, BodyPlacement& seen, const TransformComponent& placed) {
            if (const BodyPlacement now = placement_of(placed.m_transform);
                now != seen && !parent_of({world, entity})) {
                follow({world, entity}, seen, now);
            }
        });
}

void write_back(GameObject object, BodyMotion& motion, BodyPlacement& seen,
                TransformComponent& placed) {
    if (motion.body == nullptr) {
        return;
    }
    // A body that was saved at rest trembles as it settles again. That is no motion.
    constexpr float tremble = 1e-3F;
    const Pose now = motion.body->pose();
    const GameObject parent = parent_of(object);
    const Pose written = parent ? current_pose_of(object) : to_glm(placed.m_transform);
    const glm::quat turn = now.rotation * glm::inverse(written.rotation);
    if (motion.has_begun || glm::distance(now.position, written.position) > tremble ||
        glm::length(glm::vec3(turn.x, turn.y, turn.z)) > tremble) {
        const Pose local = parent ? now.relative_to(current_pose_of(parent)) : now;
        placed.m_transform.m_position = from_glm(local.position);
        placed.m_transform.m_rotation = from_glm(local.rotation);
        seen = placement_of(placed.m_transform);
        motion.has_begun = motion.body->is_awake();
    }
}

void simulate_bodies(World& world, float seconds) {
    if (!world.has_authority()) {
        return;
    }
    world.service<PhysicsScene>().step(seconds, usable_gravity(world));
    world.entities().each<BodyMotion, BodyPlacement, TransformComponent>(
        [&](Entity entity, auto&... parts) { write_back({world, entity}, parts...); });
}

} // namespace

void RigidBodyComponent::postLoadResource(GameObject self) const {
    build_body(self, m_rigidbody_res);
}

const Body* find_body(GameObject object) {
    const auto* state = object.world().entities().find<RigidBodyState>(object.entity());
    return state != nullptr && state->body ? &*state->body : nullptr;
}

glm::vec3 usable_gravity(const World& world) {
    if (is_within_reach(world.gravity())) {
        return world.gravity();
    }
    log::warn("the level's gravity is not finite, or far too strong; the Earth's stands in");
    return {0, 0, -9.8F};
}

void add_physics_module(World& world) {
    world.service<PhysicsScene>().set_hierarchy([&world](Entity object, Entity ancestor) {
        return lies_within({world, object}, {world, ancestor});
    });
    world.add_system({TickGroup::Physics, build_woken_bodies});
    world.add_system({TickGroup::Physics, follow_shapes, true});
    world.add_system({TickGroup::Physics, follow_transforms, true});
    world.add_system({TickGroup::Physics, simulate_bodies});
}

} // namespace sandbox
