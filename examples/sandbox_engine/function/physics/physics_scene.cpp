#include "function/physics/physics_scene.hpp"

#include "function/physics/body.hpp"
#include "function/physics/bullet.hpp"

#include <algorithm>

namespace sandbox {
namespace {

constexpr int many_bodies = 100;

Body* body_of(const btCollisionObject* object) {
    return static_cast<Body*>(object->getUserPointer());
}

bool is_felt_by(const Probe& probe, const btBroadphaseProxy& proxy) {
    const Body& body = *body_of(static_cast<const btCollisionObject*>(proxy.m_clientObject));
    return body.owner() != probe.owner &&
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

btCapsuleShapeZ shape_of(const Probe& probe) { return {probe.radius, 2 * probe.half_height}; }

} // namespace

PhysicsScene::PhysicsScene() : m_bullet(std::make_unique<Bullet>()) {
    m_bullet->world.setForceUpdateAllAabbs(false);
}

PhysicsScene::~PhysicsScene() = default;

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

} // namespace sandbox
