#pragma once

#include "core/math.hpp"
#include "resource/rigid_body.hpp"

#include <string>
#include <vector>

namespace sandbox {

/// One shape of a body, at its final size.
struct Collider {
    enum class Form { Box, Sphere, Capsule };

    Form form = Form::Box;
    /// A box's half extents. Else x is the radius, and y a capsule's half height along its local Y.
    glm::vec3 size{0};
    /// Relative to the body.
    glm::vec3 position{0};
    glm::quat rotation{1, 0, 0, 0};
};

/// The shapes of an object that has this scale. Nonsense draws a warning that names the object.
std::vector<Collider> colliders_of(const RigidBodyComponentRes& body, const glm::vec3& scale,
                                   const std::string& object_name);

/// Whether all its numbers are finite, and small enough to compute with.
bool is_within_reach(const glm::vec3& vector);
bool is_within_reach(const Pose& pose);

} // namespace sandbox
