#include "editor/viewport/picking.hpp"

#include "function/mesh/meshes.hpp"
#include "function/transform/transforms.hpp"

#include <algorithm>
#include <limits>

namespace sandbox::viewport {
namespace {

constexpr float endless = std::numeric_limits<float>::infinity();

/// As shaders/placement.glsl has it.
glm::mat4 skin_of(const MeshInstance& instance, const RenderSnapshot& snapshot,
                  std::size_t vertex) {
    const std::vector<float>& joints = instance.mesh->streams.at("joints").values;
    const std::vector<float>& weights = instance.mesh->streams.at("weights").values;
    glm::mat4 skin(1);
    for (std::size_t at = 4 * vertex; at < 4 * vertex + 4; ++at) {
        const std::size_t joint = instance.first_joint + static_cast<std::size_t>(joints[at]);
        skin += weights[at] * (snapshot.joints[joint] - glm::mat4(1));
    }
    return skin;
}

bool is_skinned(const MeshInstance& instance) {
    return instance.joint_count > 0 && instance.mesh->joint_count > 0;
}

std::vector<glm::vec3> placed_vertices(const MeshInstance& instance,
                                       const RenderSnapshot& snapshot) {
    const std::vector<float>& values = instance.mesh->streams.at("position").values;
    std::vector<glm::vec3> vertices(values.size() / 3);
    for (std::size_t vertex = 0; vertex < vertices.size(); ++vertex) {
        const glm::vec4 point(values[3 * vertex], values[3 * vertex + 1], values[3 * vertex + 2],
                              1);
        vertices[vertex] =
            instance.to_world *
            (is_skinned(instance) ? skin_of(instance, snapshot, vertex) * point : point);
    }
    return vertices;
}

Bounds placed_bounds(const MeshInstance& instance, const RenderSnapshot& snapshot) {
    Bounds bounds{glm::vec3(endless), glm::vec3(-endless)};
    const auto include = [&](const glm::vec3& point) {
        bounds = {glm::min(bounds.min, point), glm::max(bounds.max, point)};
    };
    if (is_skinned(instance)) {
        std::ranges::for_each(placed_vertices(instance, snapshot), include);
    } else {
        for (unsigned corner = 0; corner < 8; ++corner) {
            include(instance.to_world * glm::vec4(corner_of(instance.mesh->bounds, corner), 1));
        }
    }
    return bounds;
}

bool may_meet(const Ray& ray, const Bounds& bounds, float limit) {
    // With a margin, since a floor's box is flat.
    const glm::vec3 low = (bounds.min - 1e-3F - ray.origin) / ray.direction;
    const glm::vec3 high = (bounds.max + 1e-3F - ray.origin) / ray.direction;
    const glm::vec3 enter = glm::min(low, high);
    const glm::vec3 leave = glm::max(low, high);
    return std::max({0.0F, enter.x, enter.y, enter.z}) <=
           std::min({limit, leave.x, leave.y, leave.z});
}

/// Möller and Trumbore's test. Endless for a miss, and for the back of the triangle.
float distance_to_triangle(const Ray& ray, const glm::vec3& a, const glm::vec3& b,
                           const glm::vec3& c) {
    const glm::vec3 across = glm::cross(ray.direction, c - a);
    const float area = glm::dot(b - a, across);
    const glm::vec3 along = glm::cross(ray.origin - a, b - a);
    const float u = glm::dot(ray.origin - a, across) / area;
    const float v = glm::dot(ray.direction, along) / area;
    const float distance = glm::dot(c - a, along) / area;
    // So that no ray slips between two neighbours.
    constexpr float overlap = 1e-5F;
    if (area > 0 && u >= -overlap && v >= -overlap && u + v <= 1 + overlap && distance > 0) {
        return distance;
    }
    return endless;
}

float distance_to_mesh(const Ray& ray, const MeshInstance& instance,
                       const RenderSnapshot& snapshot) {
    const std::vector<glm::vec3> vertices = placed_vertices(instance, snapshot);
    const std::vector<std::uint32_t>& indices = instance.mesh->indices;
    // A mirror turns each triangle's winding around.
    const std::size_t second = glm::determinant(glm::mat3(instance.to_world)) < 0 ? 2 : 1;
    float nearest = endless;
    for (std::size_t at = 0; at + 2 < indices.size(); at += 3) {
        nearest = std::min(nearest, distance_to_triangle(ray, vertices[indices[at]],
                                                         vertices[indices[at + second]],
                                                         vertices[indices[at + 3 - second]]));
    }
    return nearest;
}

} // namespace

std::optional<Surface> cast_ray(World& world, const Ray& ray) {
    Surface nearest{{}, endless};
    RenderSnapshot drawn;
    for (const GameObject& object : world.objects()) {
        drawn.clear();
        add_meshes_of(object, pose_of(object).matrix(), drawn);
        for (const MeshInstance& instance : drawn.meshes) {
            if (!may_meet(ray, placed_bounds(instance, drawn), nearest.distance)) {
                continue;
            }
            if (const float distance = distance_to_mesh(ray, instance, drawn);
                distance < nearest.distance) {
                nearest = {object, distance};
            }
        }
    }
    return nearest.object ? std::optional(nearest) : std::nullopt;
}

std::optional<Bounds> local_bounds_of(GameObject object) {
    RenderSnapshot drawn;
    add_meshes_of(object, glm::mat4(1), drawn);
    std::optional<Bounds> all;
    for (const MeshInstance& instance : drawn.meshes) {
        const Bounds one = placed_bounds(instance, drawn);
        all = all ? Bounds{glm::min(all->min, one.min), glm::max(all->max, one.max)} : one;
    }
    return all;
}

std::vector<Marker> markers_in_view(World& world, const Lens& lens) {
    std::vector<Marker> markers;
    for (const GameObject& object : world.objects()) {
        if (has_meshes(object) || object.tryGetComponentConst<TransformComponent>() == nullptr) {
            continue;
        }
        const glm::vec3 place = pose_of(object).position;
        if (const std::optional<glm::vec2> pixel = lens.pixel_of(place);
            pixel &&
            glm::all(glm::lessThan(glm::abs(*pixel - lens.middle()), lens.size() / 2.0F))) {
            markers.push_back({object, *pixel, lens.depth_of(place)});
        }
    }
    const std::size_t kept = std::min(markers.size(), max_markers);
    std::ranges::partial_sort(markers, markers.begin() + static_cast<std::ptrdiff_t>(kept), {},
                              &Marker::depth);
    markers.resize(kept);
    return markers;
}

GameObject object_at(World& world, const Lens& lens, const glm::vec2& pixel, float reach) {
    for (const Marker& marker : markers_in_view(world, lens)) {
        if (glm::distance(marker.pixel, pixel) <= reach) {
            return marker.object;
        }
    }
    const std::optional<Surface> surface = cast_ray(world, lens.ray_through(pixel));
    return surface ? surface->object : GameObject();
}

} // namespace sandbox::viewport
