#include "function/physics/body.hpp"

#include "function/physics/bullet.hpp"

#include <algorithm>
#include <numbers>
#include <numeric>

namespace sandbox {
namespace {

std::unique_ptr<btCollisionShape> make_bullet_shape(const Collider& collider) {
    if (collider.form == Collider::Form::Sphere) {
        return std::make_unique<btSphereShape>(collider.size.x);
    }
    if (collider.form == Collider::Form::Capsule) {
        return std::make_unique<btCapsuleShape>(collider.size.x, 2 * collider.size.y);
    }
    auto box = std::make_unique<btBoxShape>(to_bullet(collider.size));
    // The margin rounds its edges, by default as much as a stair's tread would notice.
    box->setMargin(std::min(box->getMargin(), 0.002));
    return box;
}

btScalar volume_of(const Collider& collider) {
    const glm::dvec3 size = collider.size;
    if (collider.form == Collider::Form::Box) {
        return 8 * size.x * size.y * size.z;
    }
    const double shaft = collider.form == Collider::Form::Capsule ? 2 * size.y : 0;
    return std::numbers::pi * size.x * size.x * (shaft + size.x * 4 / 3);
}

struct WakeDynamicBodies : btBroadphaseAabbCallback {
    bool process(const btBroadphaseProxy* proxy) override {
        static_cast<const btCollisionObject*>(proxy->m_clientObject)->activate();
        return true;
    }
};

} // namespace

struct Body::Parts {
    Parts(std::span<const Collider> colliders, btScalar mass) {
        for (const Collider& collider : colliders) {
            shapes.push_back(make_bullet_shape(collider));
        }
        btVector3 inertia(0, 0, 0);
        if (colliders.size() == 1) {
            centre = bullet_frame(colliders[0].position, colliders[0].rotation);
            shapes[0]->calculateLocalInertia(mass, inertia);
        } else {
            shapes.push_back(join(colliders, mass, inertia));
        }
        body.setCollisionShape(shapes.back().get());
        body.setMassProps(mass, inertia);
    }

    /// Also finds the centre and the inertia, for an even density.
    std::unique_ptr<btCompoundShape> join(std::span<const Collider> colliders, btScalar mass,
                                          btVector3& inertia) {
        auto compound = std::make_unique<btCompoundShape>();
        std::vector<btScalar> volumes;
        for (std::size_t index = 0; index < colliders.size(); ++index) {
            const Collider& collider = colliders[index];
            compound->addChildShape(bullet_frame(collider.position, collider.rotation),
                                    shapes[index].get());
            volumes.push_back(volume_of(collider));
        }
        if (mass > 0) {
            compound->calculatePrincipalAxisTransform(volumes.data(), centre, inertia);
            inertia *= mass / std::reduce(volumes.begin(), volumes.end());
            for (int child = 0; child < compound->getNumChildShapes(); ++child) {
                compound->updateChildTransform(
                    child, centre.inverseTimes(compound->getChildTransform(child)));
            }
        }
        return compound;
    }

    /// The last is the whole.
    std::vector<std::unique_ptr<btCollisionShape>> shapes;
    /// Bullet places a body by its centre of mass. This is where that lies in the object.
    btTransform centre = btTransform::getIdentity();
    btRigidBody body{0, nullptr, nullptr};
};

Body::Body(PhysicsScene& scene, Entity owner, Role role, std::span<const Collider> colliders,
           const Pose& pose, float mass)
    : m_scene(*scene.m_bullet), m_owner(owner), m_role(role),
      m_parts(std::make_unique<Parts>(colliders, role == Role::Dynamic ? mass : 0)) {
    btRigidBody& body = m_parts->body;
    body.setUserPointer(this);
    body.setCenterOfMassTransform(bullet_frame(pose.position, pose.rotation) * m_parts->centre);
    body.setFriction(0.7);
    if (role == Role::Dynamic) {
        // Else a ball would roll for ever.
        body.setRollingFriction(0.005);
        body.setDamping(0.01, 0.3);
        body.setSleepingThresholds(0.05, 0.1);
        // So that a fast fall does not pass through a thin floor.
        const glm::vec3 size = colliders[0].size;
        const float thickness = std::min({size.x, size.y, size.z});
        body.setCcdMotionThreshold(thickness);
        body.setCcdSweptSphereRadius(thickness / 2);
        m_scene.dynamic_bodies.push_back(&body);
    }
    m_scene.world.addRigidBody(&body);
    wake_neighbours();
}

Body::~Body() {
    btRigidBody* body = &m_parts->body;
    wake_neighbours();
    m_scene.world.removeRigidBody(body);
    std::erase(m_role == Role::Dynamic ? m_scene.dynamic_bodies : m_scene.gliding_bodies, body);
}

Pose Body::pose() const {
    const btTransform frame = m_parts->body.getWorldTransform() * m_parts->centre.inverse();
    return {from_bullet(frame.getOrigin()), from_bullet(frame.getRotation())};
}

bool Body::is_awake() const { return m_parts->body.isActive(); }

void Body::move_to(const Pose& pose, float seconds) {
    // A longer move in one frame is a jump to another place, which flings nothing.
    constexpr btScalar longest_glide = 1;
    btRigidBody& body = m_parts->body;
    const btTransform from = body.getWorldTransform();
    const btTransform to = bullet_frame(pose.position, pose.rotation) * m_parts->centre;
    btVector3 linear(0, 0, 0);
    btVector3 angular(0, 0, 0);
    if (m_role == Role::Scenery && seconds > 0 &&
        from.getOrigin().distance(to.getOrigin()) < longest_glide) {
        btTransformUtil::calculateVelocity(from, to, seconds, linear, angular);
        // The solver heeds the velocity only of a kinematic body.
        body.setCollisionFlags(body.getCollisionFlags() | btCollisionObject::CF_KINEMATIC_OBJECT);
        m_scene.gliding_bodies.push_back(&body);
    }
    wake_neighbours();
    body.setLinearVelocity(linear);
    body.setAngularVelocity(angular);
    body.setWorldTransform(to);
    body.setCenterOfMassTransform(to);
    m_scene.world.updateSingleAabb(&body);
    wake_neighbours();
}

void Body::push(const glm::vec3& direction, float speed, float max_impulse) {
    btRigidBody& body = m_parts->body;
    const btScalar lacking = speed - body.getLinearVelocity().dot(to_bullet(direction));
    if (m_role == Role::Dynamic && lacking > 0) {
        body.activate();
        body.applyCentralImpulse(to_bullet(direction) *
                                 std::min<btScalar>(lacking * body.getMass(), max_impulse));
    }
}

void Body::wake_neighbours() const {
    if (m_scene.dynamic_bodies.empty()) {
        return;
    }
    const btBroadphaseProxy& bounds = *m_parts->body.getBroadphaseHandle();
    WakeDynamicBodies wake;
    m_scene.broadphase.aabbTest(bounds.m_aabbMin, bounds.m_aabbMax, wake);
}

} // namespace sandbox
