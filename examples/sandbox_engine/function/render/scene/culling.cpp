#include "function/render/scene/culling.hpp"

#include <cmath>

namespace sandbox::render {
namespace {

struct CentredBox {
    glm::vec3 centre;
    glm::vec3 half_size;
};

CentredBox centred(const Bounds& bounds) {
    return {(bounds.min + bounds.max) / 2.0F, (bounds.max - bounds.min) / 2.0F};
}

CentredBox box_around(const CentredBox& box, const glm::mat4& matrix) {
    CentredBox moved{glm::vec3(matrix[3]), glm::vec3(0)};
    for (int axis = 0; axis < 3; ++axis) {
        const glm::vec3 column(matrix[axis]);
        moved.centre += column * box.centre[axis];
        moved.half_size += glm::max(column, -column) * box.half_size[axis];
    }
    return moved;
}

/// A skinned vertex lies between the places where its joints would each put it, or stays.
Bounds skinned_bounds(const Bounds& rest, std::span<const glm::mat4> joints) {
    Bounds all = rest;
    for (const glm::mat4& joint : joints) {
        const CentredBox box = box_around(centred(rest), joint);
        all = {glm::min(all.min, box.centre - box.half_size),
               glm::max(all.max, box.centre + box.half_size)};
    }
    return all;
}

} // namespace

BoundingSphere bounding_sphere(const MeshInstance& instance, std::span<const glm::mat4> joints) {
    Bounds bounds = instance.mesh->bounds;
    if (instance.joint_count > 0) {
        bounds = skinned_bounds(bounds, joints.subspan(instance.first_joint, instance.joint_count));
    }
    const CentredBox box = box_around(centred(bounds), instance.to_world);
    const auto stretch = [&](int axis) {
        const glm::vec3 column(instance.to_world[axis]);
        return glm::dot(column, column);
    };
    return {box.centre, glm::length(box.half_size), box.centre.z - box.half_size.z,
            std::sqrt(std::max({stretch(0), stretch(1), stretch(2)}))};
}

Frustum::Frustum(const glm::mat4& world_to_clip) {
    const glm::mat4 rows = glm::transpose(world_to_clip);
    m_planes = {rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1],
                rows[3] - rows[1], rows[3] - rows[2], rows[2]};
    for (glm::vec4& plane : m_planes) {
        plane /= glm::length(glm::vec3(plane));
    }
}

} // namespace sandbox::render
