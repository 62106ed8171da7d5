#pragma once

#include "resource/render_snapshot.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace sandbox::render {

struct BoundingSphere {
    glm::vec3 centre;
    float radius = 0;
    /// No part of what it holds is lower. For a wide floor, that is far above its own bottom.
    float lowest_z = 0;
    /// The most by which the mesh is stretched along one of its axes.
    float scale = 1;
};

/// In the world, and in its present pose. `joints` are the snapshot's.
BoundingSphere bounding_sphere(const MeshInstance& instance, std::span<const glm::mat4> joints);

class Frustum {
public:
    explicit Frustum(const glm::mat4& world_to_clip);

    /// False for a sphere with a NaN.
    [[nodiscard]] bool may_touch(const BoundingSphere& sphere) const {
        return std::ranges::all_of(m_planes, [&](const glm::vec4& plane) {
            return glm::dot(glm::vec3(plane), sphere.centre) + plane.w >= -sphere.radius;
        });
    }

    /// The same, anywhere on the sphere's way along `path`.
    [[nodiscard]] bool may_touch(const BoundingSphere& sphere, const glm::vec3& path) const {
        return std::ranges::all_of(m_planes, [&](const glm::vec4& plane) {
            const float approach = std::max(glm::dot(glm::vec3(plane), path), 0.0F);
            return glm::dot(glm::vec3(plane), sphere.centre) + plane.w + approach >= -sphere.radius;
        });
    }

private:
    /// They face inwards.
    std::array<glm::vec4, 6> m_planes;
};

} // namespace sandbox::render
