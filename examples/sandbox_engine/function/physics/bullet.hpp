// What the files that use Bullet share. None outside this folder sees it.
#pragma once

#include "function/physics/body.hpp"
#include "function/physics/pair_cache.hpp"
#include "function/physics/physics_scene.hpp"

#include <btBulletDynamicsCommon.h>

#include <unordered_map>
#include <vector>

namespace sandbox {

inline Body* body_of(const btCollisionObject* object) {
    return static_cast<Body*>(object->getUserPointer());
}

struct Dispatcher : btCollisionDispatcher {
    using btCollisionDispatcher::btCollisionDispatcher;

    bool needsCollision(const btCollisionObject* a, const btCollisionObject* b) override {
        return btCollisionDispatcher::needsCollision(a, b) && body_of(a)->meets(*body_of(b));
    }
};

/// Bullet joins bodies in an island while its broadphase still pairs them, which depends on how
/// they came there. Islands fall asleep as one, so a saved game could not play on as it would have.
struct DynamicsWorld : btDiscreteDynamicsWorld {
    using btDiscreteDynamicsWorld::btDiscreteDynamicsWorld;

    /// Joins only those that are in contact.
    void calculateSimulationIslands() override;
};

struct PhysicsScene::Bullet {
    btDefaultCollisionConfiguration configuration;
    Dispatcher dispatcher{&configuration};
    PairCache pairs;
    btDbvtBroadphase broadphase{&pairs};
    btSequentialImpulseConstraintSolver solver;
    DynamicsWorld world{&dispatcher, &broadphase, &solver, &configuration};

    LiesWithin lies_within;
    /// By the index of the entity.
    std::unordered_map<std::uint32_t, Body*> by_owner;
    std::vector<btRigidBody*> dynamic_bodies;
    /// The scenery that has been moved since the last step, and has a velocity until the next.
    std::vector<btRigidBody*> gliding_bodies;
};

inline btVector3 to_bullet(const glm::vec3& v) { return {v.x, v.y, v.z}; }
inline btTransform bullet_frame(const glm::vec3& position, const glm::quat& q = {1, 0, 0, 0}) {
    return btTransform(btQuaternion(q.x, q.y, q.z, q.w), to_bullet(position));
}

inline glm::vec3 from_bullet(const btVector3& v) { return {v.x(), v.y(), v.z()}; }
inline glm::quat from_bullet(const btQuaternion& q) {
    return glm::dquat(q.w(), q.x(), q.y(), q.z());
}

} // namespace sandbox
