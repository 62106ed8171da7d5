#pragma once

#include "function/physics/physics_scene.hpp"

namespace sandbox {

/// Moves an upright capsule among the bodies. Positions are those of its feet. It keeps nothing
/// from one move to the next, so a save needs only the position.
class CharacterController {
public:
    static constexpr float step_height = 0.35F;
    static constexpr float steepest_slope_degrees = 50;

    struct Move {
        glm::vec3 position;
        /// What it stands on.
        std::optional<Hit> ground{};
        /// The first wall in its way.
        std::optional<Hit> obstacle{};
        bool hit_ceiling = false;
    };

    CharacterController(const PhysicsScene& scene, const Probe& capsule)
        : m_scene(scene), m_capsule(capsule) {}

    /// The nearest place where it overlaps nothing, if there is one.
    [[nodiscard]] std::optional<glm::vec3> find_room(const glm::vec3& position) const;
    /// Stands on the ground, if that is right under its feet.
    [[nodiscard]] Move stand(const glm::vec3& position) const;
    /// A level step from where it stands, along walls, and up and down slopes and stairs.
    [[nodiscard]] Move walk(const glm::vec3& position, const Hit& ground,
                            const glm::vec3& step) const;
    /// A step through the air, which may end on the ground.
    [[nodiscard]] Move fly(const glm::vec3& position, const glm::vec3& step) const;
    [[nodiscard]] bool has_anything_below(const glm::vec3& position) const;

private:
    [[nodiscard]] glm::vec3 centre(const glm::vec3& position) const;
    [[nodiscard]] std::optional<Hit> sweep(const glm::vec3& position, const glm::vec3& step) const;
    [[nodiscard]] std::optional<Overlap> overlap(const glm::vec3& position) const;
    [[nodiscard]] bool is_footing(const Hit& hit, const glm::vec3& position) const;

    [[nodiscard]] Move slide(const glm::vec3& position, glm::vec3 step) const;
    [[nodiscard]] Move rise(glm::vec3 position, float height) const;
    [[nodiscard]] Move descend(glm::vec3 position, float depth) const;
    [[nodiscard]] Move step_over(const glm::vec3& position, const glm::vec3& step) const;

    const PhysicsScene& m_scene;
    Probe m_capsule;
};

} // namespace sandbox
