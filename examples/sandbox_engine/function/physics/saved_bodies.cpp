#include "function/physics/saved_bodies.hpp"

#include "function/framework/world.hpp"
#include "function/physics/body_state.hpp"
#include "function/physics/bullet.hpp"
#include "function/physics/physics.hpp"

#include <cmath>

namespace sandbox::saved {
namespace {

using Triple = std::array<double, 3>;

constexpr std::array point_vectors{
    &btManifoldPoint::m_localPointA,        &btManifoldPoint::m_localPointB,
    &btManifoldPoint::m_positionWorldOnA,   &btManifoldPoint::m_positionWorldOnB,
    &btManifoldPoint::m_normalWorldOnB,     &btManifoldPoint::m_lateralFrictionDir1,
    &btManifoldPoint::m_lateralFrictionDir2};

constexpr std::array point_numbers{&btManifoldPoint::m_distance1,
                                   &btManifoldPoint::m_appliedImpulse,
                                   &btManifoldPoint::m_appliedImpulseLateral1,
                                   &btManifoldPoint::m_appliedImpulseLateral2,
                                   &btManifoldPoint::m_combinedFriction,
                                   &btManifoldPoint::m_combinedRollingFriction,
                                   &btManifoldPoint::m_combinedSpinningFriction,
                                   &btManifoldPoint::m_combinedRestitution};

Triple triple_of(const btVector3& vector) { return {vector.x(), vector.y(), vector.z()}; }
btVector3 vector_of(const Triple& triple) { return {triple[0], triple[1], triple[2]}; }

Entity owner_of(const btBroadphaseProxy* proxy) {
    return body_of(static_cast<const btCollisionObject*>(proxy->m_clientObject))->owner();
}

std::vector<btRigidBody*> bodies_in_order(btCollisionWorld& world) {
    std::vector<btRigidBody*> bodies;
    bodies.reserve(static_cast<std::size_t>(world.getNumCollisionObjects()));
    for (int index = 0; index < world.getNumCollisionObjects(); ++index) {
        bodies.push_back(btRigidBody::upcast(world.getCollisionObjectArray()[index]));
    }
    std::ranges::sort(
        bodies, {}, [](const btRigidBody* body) { return body->getBroadphaseHandle()->getUid(); });
    return bodies;
}

btManifoldArray manifolds_of(const btBroadphasePair* pair) {
    btManifoldArray manifolds;
    if (pair != nullptr && pair->m_algorithm != nullptr) {
        pair->m_algorithm->getAllContactManifolds(manifolds);
    }
    return manifolds;
}

BodyState state_of(const btRigidBody& body, Entities& entities) {
    const Entity owner = body_of(&body)->owner();
    const btTransform& frame = body.getWorldTransform();
    const auto* motion = entities.find<BodyMotion>(owner);
    const auto* placement = entities.find<BodyPlacement>(owner);
    return {owner,
            {triple_of(frame.getBasis()[0]), triple_of(frame.getBasis()[1]),
             triple_of(frame.getBasis()[2]), triple_of(frame.getOrigin()),
             triple_of(body.getLinearVelocity()), triple_of(body.getAngularVelocity())},
            body.getActivationState(),
            body.getDeactivationTime(),
            body.isKinematicObject(),
            motion != nullptr && motion->has_begun,
            (placement != nullptr ? *placement : BodyPlacement()).numbers};
}

void set_motion(btRigidBody& body, const BodyState& state, Entities& entities) {
    btTransform frame;
    for (int row = 0; row < 3; ++row) {
        frame.getBasis()[row] = vector_of(state.m_motion.at(static_cast<std::size_t>(row)));
    }
    frame.setOrigin(vector_of(state.m_motion[3]));
    body.setLinearVelocity(vector_of(state.m_motion[4]));
    body.setAngularVelocity(vector_of(state.m_motion[5]));
    body.setCenterOfMassTransform(frame);
    if (auto* motion = entities.find<BodyMotion>(state.m_owner)) {
        motion->has_begun = state.m_has_begun;
    }
    if (auto* placement = entities.find<BodyPlacement>(state.m_owner)) {
        placement->numbers = state.m_placement;
    }
}

std::vector<ContactPoint> points_of(const btPersistentManifold& manifold) {
    std::vector<ContactPoint> points;
    for (int index = 0; index < manifold.getNumContacts(); ++index) {
        const btManifoldPoint& from = manifold.getContactPoint(index);
        ContactPoint& point = points.emplace_back(ContactPoint{.m_age = from.m_lifeTime});
        std::ranges::transform(point_vectors, point.m_vectors.begin(),
                               [&](auto member) { return triple_of(from.*member); });
        std::ranges::transform(point_numbers, point.m_numbers.begin(),
                               [&](auto member) { return from.*member; });
    }
    return points;
}

void set_points(btPersistentManifold& manifold, const std::vector<ContactPoint>& points) {
    manifold.clearManifold();
    for (const ContactPoint& point : points) {
        btManifoldPoint to;
        to.m_lifeTime = point.m_age;
        for (std::size_t index = 0; index < point_vectors.size(); ++index) {
            to.*point_vectors.at(index) = vector_of(point.m_vectors.at(index));
        }
        for (std::size_t index = 0; index < point_numbers.size(); ++index) {
            to.*point_numbers.at(index) = point.m_numbers.at(index);
        }
        manifold.addManifoldPoint(to, true);
    }
}

bool is_finite(const BodyState& state) {
    return std::ranges::all_of(state.m_motion, [](const Triple& triple) {
        return std::isfinite(triple[0] + triple[1] + triple[2]);
    });
}

} // namespace

void Bodies::capture(World& world) {
    PhysicsScene::Bullet& scene = *world.service<PhysicsScene>().m_bullet;
    for (const btRigidBody* body : bodies_in_order(scene.world)) {
        m_bodies.push_back(state_of(*body, world.entities()));
    }
    for (int index = 0; index < scene.pairs.getNumOverlappingPairs(); ++index) {
        const btBroadphasePair& pair = scene.pairs.getOverlappingPairArray()[index];
        Contacts contacts{owner_of(pair.m_pProxy0), owner_of(pair.m_pProxy1), {}};
        const btManifoldArray manifolds = manifolds_of(&pair);
        for (int manifold = 0; manifold < manifolds.size(); ++manifold) {
            contacts.m_manifolds.push_back(points_of(*manifolds[manifold]));
        }
        if (!contacts.m_manifolds.empty()) {
            m_contacts.push_back(std::move(contacts));
        }
    }
}

void Bodies::restore(World& world) const {
    PhysicsScene::Bullet& scene = *world.service<PhysicsScene>().m_bullet;
    std::unordered_map<std::uint32_t, btRigidBody*> by_owner;
    for (btRigidBody* body : bodies_in_order(scene.world)) {
        by_owner[body_of(body)->owner().index] = body;
    }
    // Else the first step would wake them all.
    scene.world.setGravity(to_bullet(usable_gravity(world)));
    std::vector<std::pair<btRigidBody*, const BodyState*>> restored;
    for (const BodyState& state : m_bodies) {
        if (const auto found = by_owner.find(state.m_owner.index);
            found != by_owner.end() && is_finite(state)) {
            btRigidBody& body = *restored.emplace_back(found->second, &state).first;
            set_motion(body, state, world.entities());
            // It gets the next place in the order.
            scene.world.refreshBroadphaseProxy(&body);
        }
    }
    // While all are awake, so that each two that are near get their manifolds.
    scene.world.performDiscreteCollisionDetection();
    for (const Contacts& contacts : m_contacts) {
        const auto first = by_owner.find(contacts.m_first.index);
        const auto second = by_owner.find(contacts.m_second.index);
        const btManifoldArray manifolds =
            manifolds_of(first != by_owner.end() && second != by_owner.end()
                             ? scene.pairs.findPair(first->second->getBroadphaseHandle(),
                                                    second->second->getBroadphaseHandle())
                             : nullptr);
        for (int index = 0;
             manifolds.size() == std::ssize(contacts.m_manifolds) && index < manifolds.size();
             ++index) {
            set_points(*manifolds[index], contacts.m_manifolds[static_cast<std::size_t>(index)]);
        }
    }
    for (const auto& [body, state] : restored) {
        body->forceActivationState(state->m_activation);
        body->setDeactivationTime(state->m_seconds_at_rest);
        if (state->m_is_kinematic && body->isStaticObject()) {
            body->setCollisionFlags(body->getCollisionFlags() |
                                    btCollisionObject::CF_KINEMATIC_OBJECT);
        }
    }
}

} // namespace sandbox::saved
