#pragma once

#include "function/physics/collider.hpp"
#include "function/physics/physics_scene.hpp"

#include <memory>
#include <span>
#include <vector>

namespace sandbox {

/// It is in its scene for as long as it lives. The scale of its pose plays no part.
class Body {
public:
    enum class Role {
        /// Moves only when it is told to, and drags along what lies on it.
        Scenery,
        /// Falls, and can be pushed.
        Dynamic,
        /// Only stands in the way of the others.
        Character,
        /// Is in nobody's way, and only tells who is in it.
        Trigger,
    };

    /// There must be a collider. Only a dynamic body has a mass.
    Body(PhysicsScene& scene, Entity owner, Role role, std::span<const Collider> colliders,
         const Pose& pose, float mass = 0);
    Body(const Body&) = delete;
    Body& operator=(const Body&) = delete;
    ~Body();

    [[nodiscard]] Entity owner() const { return m_owner; }
    [[nodiscard]] Role role() const { return m_role; }
    [[nodiscard]] Pose pose() const;
    [[nodiscard]] bool is_awake() const;
    /// Whether it is scenery or a trigger, and has stayed where it was put.
    [[nodiscard]] bool is_fixed() const;

    /// Scenery does not meet its ancestors, which would be pushed along by what they carry.
    [[nodiscard]] bool meets(Entity other) const;
    [[nodiscard]] bool meets(const Body& other) const {
        return meets(other.m_owner) && other.meets(m_owner);
    }

    /// The bodies within 2 cm of it. A trigger touches only those that reach into it, and two that
    /// are fixed never touch.
    [[nodiscard]] std::vector<const Body*> touching() const;

    /// Scenery that is given seconds has the speed of this move during the next step. A dynamic
    /// body stops.
    void move_to(const Pose& pose, float seconds = 0);
    /// Brings a dynamic body up to this speed along a unit direction, as far as the impulse can.
    void push(const glm::vec3& direction, float speed, float max_impulse);

private:
    struct Parts;

    void wake_neighbours() const;

    PhysicsScene::Bullet& m_scene;
    Entity m_owner;
    Role m_role;
    std::unique_ptr<Parts> m_parts;
};

} // namespace sandbox
