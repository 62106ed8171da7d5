#pragma once

#include "core/math.hpp"
#include "function/ecs/entity.hpp"

#include <memory>
#include <optional>

namespace sandbox {

class Body;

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

    /// Costs nothing while all dynamic bodies sleep.
    void step(float seconds, const glm::vec3& gravity);

    /// The first body in the way, to within a millimetre. One that the probe only slides along or
    /// leaves is not in the way.
    [[nodiscard]] std::optional<Hit> sweep(const Probe& probe, const glm::vec3& centre,
                                           const glm::vec3& step) const;
    [[nodiscard]] std::optional<Overlap> deepest_overlap(const Probe& probe,
                                                         const glm::vec3& centre) const;

private:
    friend class Body;
    struct Bullet;
    std::unique_ptr<Bullet> m_bullet;
};

} // namespace sandbox
