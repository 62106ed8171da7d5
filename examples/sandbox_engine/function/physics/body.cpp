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

/// Calls visit(btCollisionObject&) for each whose bounds come this near to the body's.
template <class Visit>
void visit_neighbours(btBroadphaseInterface& broadphase, const btRigidBody& body, btScalar distance,
                      Visit visit) {
    struct Visitor : btBroadphaseAabbCallback {
        bool process(const btBroadphaseProxy* proxy) override {
            // The tree's own bounds are looser, by how the body came there.
            if (TestAabbAgainstAabb2(min, max, proxy->m_aabbMin, proxy->m_aabbMax)) {
                (*visit)(*static_cast<btCollisionObject*>(proxy->m_clientObject));
            }
            return true;
        }

        btVector3 min;
        btVector3 max;
        Visit* visit = nullptr;
    } visitor;
    const btVector3 margin(distance, distance, distance);
    visitor.min = body.getBroadphaseHandle()->m_aabbMin - margin;
    visitor.max = body.getBroadphaseHandle()->m_aabbMax + margin;
    visitor.visit = &visit;
    broadphase.aabbTest(visitor.min, visitor.max, visitor);
}

/// Bodies that are this near each other touch.
constexpr btScalar touch_slack = 0.02;

struct IsWithin : btCollisionWorld::ContactResultCallback {
    explicit IsWithin(btScalar distance) { m_closestDistanceThreshold = distance; }

    btScalar addSingleResult(btManifoldPoint& contact, const btCollisionObjectWrapper* /*a*/,
                             int /*part_a*/, int /*index_a*/, const btCollisionObjectWrapper* /*b*/,
                             int /*part_b*/, int /*index_b*/) override {
        is_within = is_within || contact.getDistance() < m_closestDistanceThreshold;
        return 0;
    }

    bool is_within = false;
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
    if (role == Role::Trigger) {
        m_scene.world.addRigidBody(&body, btBroadphaseProxy::SensorTrigger, 0);
    } else {
        m_scene.world.addRigidBody(&body);
    }
    m_scene.by_owner[owner.index] = this;
    wake_neighbours();
}

Body::~Body() {
    btRigidBody* body = &m_parts->body;
    wake_neighbours();
    m_scene.world.removeRigidBody(body);
    // A motor's body may outlast the making of a rigid body that takes its place.
    if (const auto listed = m_scene.by_owner.find(m_owner.index);
        listed != m_scene.by_owner.end() && listed->second == this) {
        m_scene.by_owner.erase(listed);
    }
    std::erase(m_role == Role::Dynamic ? m_scene.dynamic_bodies : m_scene.gliding_bodies, body);
}

Pose Body::pose() const {
    const btTransform frame = m_parts->body.getWorldTransform() * m_parts->centre.inverse();
    return {from_bullet(frame.getOrigin()), from_bullet(frame.getRotation())};
}

bool Body::is_awake() const { return m_parts->body.isActive(); }

bool Body::is_fixed() const {
    return m_role != Role::Dynamic && m_role != Role::Character &&
           !m_parts->body.isKinematicObject();
}

bool Body::meets(Entity other) const {
    return other != m_owner && (m_role == Role::Dynamic || m_role == Role::Character ||
                                !m_scene.lies_within || !m_scene.lies_within(m_owner, other));
}

std::vector<const Body*> Body::touching() const {
    std::vector<const Body*> touched;
    visit_neighbours(
        m_scene.broadphase, m_parts->body, touch_slack, [&](btCollisionObject& object) {
            const Body& other = *body_of(&object);
            if (meets(other) && !(is_fixed() && other.is_fixed())) {
                IsWithin test(
                    m_role == Role::Trigger || other.m_role == Role::Trigger ? 0 : touch_slack);
                m_scene.world.contactPairTest(&m_parts->body, &object, test);
                if (test.is_within) {
                    touched.push_back(&other);
                }
            }
        });
    return touched;
}

void Body::move_to(const Pose& pose, float seconds) {
    // A longer move in one frame is a jump to another place, which flings nothing.
    constexpr btScalar longest_glide = 1;
    btRigidBody& body = m_parts->body;
    const btTransform from = body.getWorldTransform();
    const btTransform to = bullet_frame(pose.position, pose.rotation) * m_parts->centre;
    btVector3 linear(0, 0, 0);
    btVector3 angular(0, 0, 0);
    if (m_role != Role::Dynamic && seconds > 0) {
        // The solver heeds the velocity only of a kinematic body.
        body.setCollisionFlags(body.getCollisionFlags() | btCollisionObject::CF_KINEMATIC_OBJECT);
    }
    if (m_role == Role::Scenery && seconds > 0 &&
        from.getOrigin().distance(to.getOrigin()) < longest_glide) {
        btTransformUtil::calculateVelocity(from, to, seconds, linear, angular);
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
    if (m_scene.dynamic_bodies.empty() || m_role == Role::Trigger) {
        return;
    }
    visit_neighbours(m_scene.broadphase, m_parts->body, touch_slack,
                     [](const btCollisionObject& object) { object.activate(); });
}

} // namespace sandbox
