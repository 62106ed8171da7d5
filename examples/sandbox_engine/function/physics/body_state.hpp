// What lies beside a RigidBodyComponent.
#pragma once

#include "function/physics/body.hpp"

#include <array>
#include <optional>

namespace sandbox {

// The state is in three parts, so that a tick reads little of a body that stands still.

struct RigidBodyState {
    /// Empty while the object has no shape, or is nowhere.
    std::optional<Body> body;
    RigidBodyComponentRes built_from;
    glm::vec3 scale{1};
};

/// The transform as the body last saw it. Any other was written by someone else. That of a child is
/// in the world, unless it is dynamic and so moves by itself.
struct BodyPlacement {
    std::array<float, 10> numbers{};

    bool operator==(const BodyPlacement&) const = default;
};

/// Only a dynamic body has one.
struct BodyMotion {
    const Body* body = nullptr;
    bool has_begun = false;
};

} // namespace sandbox
