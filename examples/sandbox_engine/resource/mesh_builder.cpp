#include "resource/mesh_builder.hpp"

#include <algorithm>
#include <cmath>

namespace sandbox {
namespace {

glm::vec3 unit_or(const glm::vec3& vector, const glm::vec3& otherwise) {
    const float length = glm::length(vector);
    return std::isnormal(length) ? vector / length : otherwise;
}

/// The way in which u grows, or 0 where the UVs span no area.
glm::vec3 tangent_of(const Triangle& triangle) {
    const auto& [a, b, c] = triangle;
    const glm::vec2 to_b = b.uv - a.uv;
    const glm::vec2 to_c = c.uv - a.uv;
    const glm::vec3 along = (b.position - a.position) * to_c.y - (c.position - a.position) * to_b.y;
    return unit_or(along * glm::sign(to_b.x * to_c.y - to_c.x * to_b.y), glm::vec3(0));
}

glm::vec3 tangent_across(const glm::vec3& normal, const glm::vec3& wanted) {
    const glm::vec3 across = wanted - normal * glm::dot(normal, wanted);
    const glm::vec3 axis = std::abs(normal.x) < 0.9F ? glm::vec3(1, 0, 0) : glm::vec3(0, 1, 0);
    return glm::normalize(glm::length(across) > 1e-3F ? across : glm::cross(normal, axis));
}

template <class Vector>
VertexStream stream_of(const std::vector<Corner>& vertices, Vector Corner::* attribute) {
    VertexStream stream{Vector::length(), {}};
    stream.values.reserve(vertices.size() * stream.components);
    for (const Corner& vertex : vertices) {
        for (int index = 0; index < Vector::length(); ++index) {
            stream.values.push_back((vertex.*attribute)[index]);
        }
    }
    return stream;
}

using CornerKey = std::array<float, sizeof(Corner) / sizeof(float)>;

CornerKey key_of(const Corner& corner) {
    const auto& [p, n, uv, t, j, w] = corner;
    return {p.x, p.y, p.z, n.x, n.y, n.z, uv.x, uv.y, t.x, t.y,
            t.z, j.x, j.y, j.z, j.w, w.x, w.y,  w.z,  w.w};
}

std::vector<Corner> weld(std::span<const Triangle> triangles, std::vector<std::uint32_t>& indices) {
    std::map<CornerKey, std::uint32_t> known;
    std::vector<Corner> vertices;
    for (const Triangle& triangle : triangles) {
        const auto& [a, b, c] = triangle;
        const glm::vec3 flat_normal =
            unit_or(glm::cross(b.position - a.position, c.position - a.position), world_up);
        const glm::vec3 tangent = tangent_of(triangle);
        for (Corner corner : triangle) {
            corner.normal = unit_or(corner.normal, flat_normal);
            const auto [place, is_new] = known.try_emplace(key_of(corner), vertices.size());
            if (is_new) {
                vertices.push_back(corner);
                vertices.back().tangent = {};
            }
            vertices[place->second].tangent += unit_or(corner.tangent, tangent);
            indices.push_back(place->second);
        }
    }
    return vertices;
}

} // namespace

MeshAsset build_mesh(std::span<const Triangle> triangles) {
    MeshAsset mesh;
    std::vector<Corner> vertices = weld(triangles, mesh.indices);
    mesh.bounds = {vertices.front().position, vertices.front().position};
    for (Corner& vertex : vertices) {
        vertex.tangent = tangent_across(vertex.normal, vertex.tangent);
        mesh.bounds = {glm::min(mesh.bounds.min, vertex.position),
                       glm::max(mesh.bounds.max, vertex.position)};
        if (vertex.weights != glm::vec4(0)) {
            const glm::uvec4 needed = glm::uvec4(vertex.joints) + 1U;
            mesh.joint_count = std::max({mesh.joint_count, needed.x, needed.y, needed.z, needed.w});
        }
    }
    mesh.streams = {{"position", stream_of(vertices, &Corner::position)},
                    {"normal", stream_of(vertices, &Corner::normal)},
                    {"tangent", stream_of(vertices, &Corner::tangent)},
                    {"uv", stream_of(vertices, &Corner::uv)}};
    if (mesh.joint_count > 0) {
        mesh.streams["joints"] = stream_of(vertices, &Corner::joints);
        mesh.streams["weights"] = stream_of(vertices, &Corner::weights);
    }
    return mesh;
}

} // namespace sandbox
