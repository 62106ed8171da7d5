// All that Bullet carries from one step to the next, so that a pile goes on falling as it would
// have.
#pragma once

#include "function/ecs/entity.hpp"
#include "function/saving/system_state.hpp"

#include <array>
#include <vector>

namespace sandbox::saved {

STRUCT(BodyState) {
    Entity m_owner;
    /// The three rows of its rotation, its centre of mass, and its linear and angular velocity.
    std::array<std::array<double, 3>, 6> m_motion{};
    int m_activation = 0;
    double m_seconds_at_rest = 0;
    bool m_is_kinematic = false;
    // BodyMotion's and BodyPlacement's.
    bool m_has_begun = false;
    std::array<float, 10> m_placement{};
};

STRUCT(ContactPoint) {
    /// On each body, in its own space and in the world; the normal; and the two ways of friction.
    std::array<std::array<double, 3>, 7> m_vectors{};
    /// The distance, the impulses, and what the surfaces combine to.
    std::array<double, 8> m_numbers{};
    int m_age = 0;
};

STRUCT(Contacts) {
    Entity m_first;
    Entity m_second;
    /// For each two of their shapes that are near each other.
    std::vector<std::vector<ContactPoint>> m_manifolds;
};

STRUCT(Bodies) : SystemState {
    /// In the order that they were made, in which their contacts are solved.
    std::vector<BodyState> m_bodies;
    std::vector<Contacts> m_contacts;

    void capture(World& world) override;
    void restore(World& world) const override;
    /// Motors make their own bodies.
    [[nodiscard]] bool is_restored_last() const override { return true; }
};

} // namespace sandbox::saved
