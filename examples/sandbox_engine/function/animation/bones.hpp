#pragma once

#include "core/math.hpp"
#include "function/framework/game_object.hpp"

#include <optional>
#include <vector>

namespace sandbox {

struct Bone {
    std::optional<std::size_t> parent;
    /// In the space of the mesh.
    Pose pose;
    /// Takes a vertex from the bind pose to this one.
    glm::mat4 skin;
};

/// The object's skeleton as its AnimationComponent has it now, or in editor mode, in its bind
/// pose. Empty if it has none.
std::vector<Bone> pose_bones(GameObject object);

} // namespace sandbox
