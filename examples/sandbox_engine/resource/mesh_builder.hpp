#pragma once

#include "resource/mesh_asset.hpp"

#include <array>
#include <span>

namespace sandbox {

/// One corner of one triangle. A normal or tangent of length 0 is to be computed.
struct Corner {
    glm::vec3 position{0};
    glm::vec3 normal{0};
    glm::vec2 uv{0.5F};
    glm::vec3 tangent{0};
    glm::vec4 joints{0};
    /// All 0 in a mesh that is not skinned.
    glm::vec4 weights{0};
};

using Triangle = std::array<Corner, 3>;

/// Corners that are equal become one vertex. There must be a triangle, and all must be finite.
MeshAsset build_mesh(std::span<const Triangle> triangles);

} // namespace sandbox
