#include "function/physics/physics_scene.hpp"

#include "function/physics/body.hpp"
#include "function/physics/bullet.hpp"

#include <BulletCollision/CollisionDispatch/btSimulationIslandManager.h>

#include <algorithm>

namespace sandbox {
namespace {

/// Bullet lets a body sleep once it has been slow for two seconds. One that is so many times
/// slower sleeps so many times sooner, as do the bodies of a level that is saved at rest.
void hasten_sleep(btRigidBody& body, float seconds) {
    constexpr btScalar times = 40;
    if (body.isActive() &&
        body.getLinearVelocity().length() * times < body.getLinearSleepingThreshold() &&
        body.getAngularVelocity().length() * times < body.getAngularSleepingThreshold()) {
        body.setDeactivationTime(body.getDeactivationTime() + (times - 1) * seconds);
    }
}

constexpr int many_bodies = 100;

bool is_felt_by(const Probe& probe, const btBroadphaseProxy& proxy) {
    const Body& body = *body_of(static_cast<const btCollisionObject*>(proxy.m_clientObject));
    return body.role() != Body::Role::Trigger && body.meets(probe.owner) &&
           (!probe.feels_only_scenery || body.role() == Body::Role::Scenery);
}

struct FirstHit : btCollisionWorld::ConvexResultCallback {
    FirstHit(const Probe& probe, const glm::vec3& step)
        : m_probe(probe), m_direction(glm::normalize(step)) {}

    bool needsCollision(btBroadphaseProxy* proxy) const override {
        return is_felt_by(m_probe, *proxy);
    }

    btScalar addSingleResult(btCollisionWorld::LocalConvexResult& result,
                             bool /*is_in_world_space*/) override {
        // Rounding makes a step along a surface seem to enter it.
        constexpr float grazing = 1e-3F;
        const glm::vec3 normal = from_bullet(result.m_hitNormalLocal);
        if (glm::dot(normal, m_direction) < -grazing) {
            m_closestHitFraction = result.m_hitFraction;
            hit = {
                {body_of(result.m_hitCollisionObject), from_bullet(result.m_hitPointLocal), normal},
                static_cast<float>(result.m_hitFraction)};
        }
        return m_closestHitFraction;
    }

    std::optional<Hit> hit;

private:
    Probe m_probe;
    glm::vec3 m_direction;
};

struct DeepestOverlap : btCollisionWorld::ContactResultCallback {
    explicit DeepestOverlap(const Probe& probe) : m_probe(probe) {}

    bool needsCollision(btBroadphaseProxy* proxy) const override {
        return is_felt_by(m_probe, *proxy);
    }

    btScalar addSingleResult(btManifoldPoint& contact, const btCollisionObjectWrapper* a,
                             int /*part_a*/, int /*index_a*/, const btCollisionObjectWrapper* b,
                             int /*part_b*/, int /*index_b*/) override {
        const auto depth = static_cast<float>(-contact.getDistance());
        if (depth > (overlap ? overlap->depth : 0)) {
            // The probe has no body, and may be either of the two.
            const glm::vec3 normal = from_bullet(contact.m_normalWorldOnB);
            Body* const second = body_of(b->getCollisionObject());
            overlap = {second != nullptr
                           ? Contact{second, from_bullet(contact.m_positionWorldOnB), normal}
                           : Contact{body_of(a->getCollisionObject()),
                                     from_bullet(contact.m_positionWorldOnA), -normal},
                       depth};
        }
        return 0;
    }

    std::optional<Overlap> overlap;

private:
    Probe m_probe;
};

struct FirstOnRay : btCollisionWorld::ClosestRayResultCallback {
    FirstOnRay(const btVector3& from, const btVector3& to, Entity ignored)
        : ClosestRayResultCallback(from, to), m_probe{0, 0, ignored} {}

    bool needsCollision(btBroadphaseProxy* proxy) const override {
        return is_felt_by(m_probe, *proxy);
    }

private:
    Probe m_probe;
};

btCapsuleShapeZ shape_of(const Probe& probe) { return {probe.radius, 2 * probe.half_height}; }

} // namespace

void DynamicsWorld::calculateSimulationIslands() {
    int count = 0;
    for (int index = 0; index < m_collisionObjects.size(); ++index) {
        if (btCollisionObject& object = *m_collisionObjects[index];
            !object.isStaticOrKinematicObject()) {
            object.setIslandTag(count++);
            object.setHitFraction(1);
        }
    }
    m_islandManager->initUnionFind(count);
    for (int index = 0; index < m_dispatcher1->getNumManifolds(); ++index) {
        const btPersistentManifold& contacts = *m_dispatcher1->getManifoldByIndexInternal(index);
        if (contacts.getNumContacts() > 0 && contacts.getBody0()->mergesSimulationIslands() &&
            contacts.getBody1()->mergesSimulationIslands()) {
            m_islandManager->getUnionFind().unite(contacts.getBody0()->getIslandTag(),
                                                  contacts.getBody1()->getIslandTag());
        }
    }
    m_islandManager->storeIslandActivationState(this);
}

PhysicsScene::PhysicsScene() : m_bullet(std::make_unique<Bullet>()) {
    m_bullet->world.setForceUpdateAllAabbs(false);
    // Contacts are then solved in the order of their bodies, which a saved game can restore.
    m_bullet->world.getDispatchInfo().m_deterministicOverlappingPairs = true;
}

PhysicsScene::~PhysicsScene() = default;

void PhysicsScene::set_hierarchy(LiesWithin lies_within) {
    m_bullet->lies_within = std::move(lies_within);
}

void PhysicsScene::step(float seconds, const glm::vec3& gravity) {
    btDiscreteDynamicsWorld& world = m_bullet->world;
    if (world.getGravity() != to_bullet(gravity)) {
        // Bullet gives it only to bodies that are awake.
        for (const btRigidBody* body : m_bullet->dynamic_bodies) {
            body->activate();
        }
        world.setGravity(to_bullet(gravity));
    }
    if (seconds > 0 && std::ranges::any_of(m_bullet->dynamic_bodies, &btRigidBody::isActive)) {
        // Equal parts of the frame, so that no remainder is carried that a save would lose.
        const float parts = std::clamp(std::round(seconds * 120), 1.0F, 16.0F);
        for (int part = 0; part < static_cast<int>(parts); ++part) {
            world.stepSimulation(seconds / parts, 0);
        }
        for (btRigidBody* body : m_bullet->dynamic_bodies) {
            hasten_sleep(*body, seconds);
        }
    } else if (m_bullet->broadphase.m_sets[btDbvtBroadphase::DYNAMIC_SET].m_leaves > many_bodies) {
        // New bodies wait in the tree of those that move until this sorts them out. Left to the
        // next step, all of a streamed level would change trees in one frame.
        world.computeOverlappingPairs();
    }
    for (btRigidBody* body : std::exchange(m_bullet->gliding_bodies, {})) {
        body->setLinearVelocity({0, 0, 0});
        body->setAngularVelocity({0, 0, 0});
    }
}

std::optional<Hit> PhysicsScene::sweep(const Probe& probe, const glm::vec3& centre,
                                       const glm::vec3& step) const {
    if (glm::length(step) < 1e-6F) {
        return std::nullopt;
    }
    const btCapsuleShapeZ shape = shape_of(probe);
    const btTransform from = bullet_frame(centre);
    FirstHit first(probe, step);
    m_bullet->world.convexSweepTest(&shape, from, bullet_frame(step) * from, first);
    return first.hit;
}

std::optional<Overlap> PhysicsScene::deepest_overlap(const Probe& probe,
                                                     const glm::vec3& centre) const {
    btCapsuleShapeZ shape = shape_of(probe);
    btCollisionObject object;
    object.setCollisionShape(&shape);
    object.setWorldTransform(bullet_frame(centre));
    DeepestOverlap deepest(probe);
    m_bullet->world.contactTest(&object, deepest);
    return deepest.overlap;
}

std::optional<Hit> PhysicsScene::cast_ray(const glm::vec3& from, const glm::vec3& way,
                                          Entity ignored) const {
    if (!is_within_reach(from) || !is_within_reach(way) || glm::length(way) < 1e-6F) {
        return std::nullopt;
    }
    FirstOnRay first(to_bullet(from), to_bullet(from) + to_bullet(way), ignored);
    m_bullet->world.rayTest(first.m_rayFromWorld, first.m_rayToWorld, first);
    if (!first.hasHit()) {
        return std::nullopt;
    }
    return Hit{{body_of(first.m_collisionObject), from_bullet(first.m_hitPointWorld),
                from_bullet(first.m_hitNormalWorld)},
               static_cast<float>(first.m_closestHitFraction)};
}

const Body* PhysicsScene::body_owned_by(Entity owner) const {
    const auto found = m_bullet->by_owner.find(owner.index);
    return found != m_bullet->by_owner.end() && found->second->owner() == owner ? found->second
                                                                                : nullptr;
}

} // namespace sandbox
