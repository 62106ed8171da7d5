// What body.cpp and physics_scene.cpp share. No other file sees Bullet.
#pragma once

#include "function/physics/pair_cache.hpp"
#include "function/physics/physics_scene.hpp"

#include <btBulletDynamicsCommon.h>

#include <vector>

namespace sandbox {

struct PhysicsScene::Bullet {
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    PairCache pairs;
    btDbvtBroadphase broadphase{&pairs};
    btSequentialImpulseConstraintSolver solver;
    btDiscreteDynamicsWorld world{&dispatcher, &broadphase, &solver, &configuration};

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
