#pragma once

#include "core/math.hpp"
#include "function/ecs/entity.hpp"

#include <functional>
#include <memory>
#include <optional>

namespace sandbox {

class Body;

namespace saved {
struct Bodies;
} // namespace saved

/// An upright capsule that feels for bodies. With no half height, it is a sphere.
struct Probe {
    float radius;
    float half_height = 0;
    /// It passes through the bodies of this entity.
    Entity owner{};
    bool feels_only_scenery = false;
};

struct Contact {
    Body* body;
    /// On the body.
    glm::vec3 point;
    /// Out of the body.
    glm::vec3 normal;
};

struct Hit : Contact {
    /// How much of the step is free, from 0 to 1.
    float fraction;
};

struct Overlap : Contact {
    float depth;
};

/// A world's bodies. It is a service of the world.
class PhysicsScene {
public:
    PhysicsScene();
    PhysicsScene(const PhysicsScene&) = delete;
    PhysicsScene& operator=(const PhysicsScene&) = delete;
    ~PhysicsScene();

    using LiesWithin = std::function<bool(Entity object, Entity ancestor)>;
    /// Until then, no object has a parent.
    void set_hierarchy(LiesWithin lies_within);

    /// Costs nothing while all dynamic bodies sleep.
    void step(float seconds, const glm::vec3& gravity);

    /// The first body in the way, to within a millimetre. One that the probe only slides along or
    /// leaves is not in the way.
    [[nodiscard]] std::optional<Hit> sweep(const Probe& probe, const glm::vec3& centre,
                                           const glm::vec3& step) const;
    [[nodiscard]] std::optional<Overlap> deepest_overlap(const Probe& probe,
                                                         const glm::vec3& centre) const;
    [[nodiscard]] std::optional<Hit> cast_ray(const glm::vec3& from, const glm::vec3& way,
                                              Entity ignored) const;

    /// That of a RigidBodyComponent or of a motor. Null if it has none.
    [[nodiscard]] const Body* body_owned_by(Entity owner) const;

private:
    friend class Body;
    friend struct saved::Bodies;
    struct Bullet;
    std::unique_ptr<Bullet> m_bullet;
};

} // namespace sandbox
