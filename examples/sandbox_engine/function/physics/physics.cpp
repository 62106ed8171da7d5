#include "function/physics/physics.hpp"

#include "core/log.hpp"
#include "function/framework/world.hpp"
#include "function/physics/body.hpp"
#include "function/physics/rigid_body_component.hpp"
#include "function/transform/transform_component.hpp"

#include <reflgen/compare.hpp>

#include <array>

namespace sandbox {
namespace {

/// Quick to compare, which it is for each body at each tick.
using Placement = std::array<float, 10>;

Placement placement_of(const Transform& transform) {
    const auto& [position, scale, rotation, extra] = transform;
    return {position.x, position.y, position.z, scale.x,    scale.y,
            scale.z,    rotation.w, rotation.x, rotation.y, rotation.z};
}

struct RigidBodyState {
    /// Empty while the object has no shape, or is nowhere.
    std::optional<Body> body;
    /// The transform as the body last saw it. Any other was written by someone else.
    Placement placement{};
    glm::vec3 scale{1};
    bool is_in_motion = false;
    RigidBodyComponentRes built_from;
};

/// Comparing shapes is slow, so in a large level the bodies take turns.
struct ShapeCheckTurns {
    static constexpr std::uint32_t bodies_per_tick = 128;
    std::uint32_t tick = 0;
    std::uint32_t period = 1;
};

const Transform& transform_or_origin(GameObject object) {
    static const Transform origin{};
    const auto* placed = object.tryGetComponentConst<TransformComponent>();
    return placed != nullptr ? placed->m_transform : origin;
}

void build_body(GameObject object, const RigidBodyComponentRes& wanted) {
    auto& state = object.world().entities().add<RigidBodyState>(object.entity());
    const Transform& transform = transform_or_origin(object);
    const Pose pose = to_glm(transform);
    state.body.reset();
    state.placement = placement_of(transform);
    state.scale = pose.scale;
    state.built_from = *reflgen::clone(wanted);

    const auto warn = [&](const char* cause) {
        log::warn("the object \"" + object.name() + "\": " + cause);
    };
    if (!is_within_reach(pose)) {
        warn("its transform is not finite or is 1000 km away, so nothing collides with it");
        return;
    }
    const float inverse_mass = wanted.m_inverse_mass;
    const bool is_dynamic = inverse_mass >= 1e-9F && inverse_mass <= 1e9F;
    if (!is_dynamic && inverse_mass != 0) {
        warn("rigidbody_res.inverse_mass must be 0, or from 1e-9 to 1e9; the body is static");
    }
    const std::vector<Collider> colliders = colliders_of(wanted, pose.scale, object.name());
    if (!colliders.empty()) {
        state.body.emplace(object.world().service<PhysicsScene>(), object.entity(),
                           is_dynamic ? Body::Role::Dynamic : Body::Role::Scenery, colliders, pose,
                           is_dynamic ? 1 / inverse_mass : 0);
    }
}

void follow_transform(GameObject object, RigidBodyState& state, const Transform& transform,
                      float seconds) {
    const Pose pose = to_glm(transform);
    if (state.body && pose.scale == state.scale && is_within_reach(pose)) {
        state.body->move_to(pose, seconds);
        state.placement = placement_of(transform);
    } else if (const auto* wanted = object.tryGetComponentConst<RigidBodyComponent>()) {
        build_body(object, wanted->m_rigidbody_res);
    }
}

void update_bodies(World& world, float seconds) {
    Entities& entities = world.entities();
    auto& turns = world.service<ShapeCheckTurns>();
    std::uint32_t count = 0;
    entities.each<const RigidBodyState>([&](Entity entity, const RigidBodyState& state) {
        if (++count % turns.period != turns.tick % turns.period) {
            return;
        }
        const auto* wanted = entities.find<RigidBodyComponent>(entity);
        if (wanted == nullptr) {
            entities.remove<RigidBodyState>(entity);
        } else if (!reflgen::equal(wanted->m_rigidbody_res, state.built_from)) {
            build_body({world, entity}, wanted->m_rigidbody_res);
        }
    });
    turns = {turns.tick + 1, 1 + count / ShapeCheckTurns::bodies_per_tick};

    entities.each<RigidBodyState, const TransformComponent>(
        [&](Entity entity, RigidBodyState& state, const TransformComponent& placed) {
            if (placement_of(placed.m_transform) != state.placement) {
                follow_transform({world, entity}, state, placed.m_transform,
                                 world.is_editor_mode() ? 0 : seconds);
            }
        });
}

void write_back(RigidBodyState& state, const Body& body, Transform& transform) {
    // A body that was saved at rest trembles as it settles again. That is no motion.
    constexpr float tremble = 1e-3F;
    const Pose now = body.pose();
    const Pose written = to_glm(transform);
    const glm::quat turn = now.rotation * glm::inverse(written.rotation);
    if (state.is_in_motion || glm::distance(now.position, written.position) > tremble ||
        glm::length(glm::vec3(turn.x, turn.y, turn.z)) > tremble) {
        transform.m_position = from_glm(now.position);
        transform.m_rotation = from_glm(now.rotation);
        state.placement = placement_of(transform);
        state.is_in_motion = body.is_awake();
    }
}

void simulate_bodies(World& world, float seconds) {
    world.service<PhysicsScene>().step(seconds, usable_gravity(world));
    world.entities().each<RigidBodyState, TransformComponent>(
        [](Entity /*entity*/, RigidBodyState& state, TransformComponent& placed) {
            if (state.body && state.body->role() == Body::Role::Dynamic) {
                write_back(state, *state.body, placed.m_transform);
            }
        });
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
    world.add_system({TickGroup::Physics, update_bodies, true});
    world.add_system({TickGroup::Physics, simulate_bodies});
}

} // namespace sandbox
