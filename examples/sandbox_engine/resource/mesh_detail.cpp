#include "resource/mesh_detail.hpp"

#include <meshoptimizer.h>

#include <algorithm>
#include <cmath>

namespace sandbox {
namespace {

constexpr std::size_t fewest_triangles = 12;
/// The simplifier keeps the shape alone. With edges this short, what it does to normals and
/// texture coordinates does not show either.
constexpr float edge_pixels = 12;

} // namespace

std::vector<CoarseMesh> coarser_meshes(const MeshAsset& mesh) {
    std::vector<CoarseMesh> levels;
    if (mesh.joint_count > 0) {
        return levels;
    }
    const std::vector<float>& positions = mesh.streams.at("position").values;
    const std::size_t vertices = positions.size() / 3;
    constexpr std::size_t stride = 3 * sizeof(float);
    const float size = meshopt_simplifyScale(positions.data(), vertices, stride);

    // Each is made from the one before, so the errors add up.
    float error = 0;
    for (std::vector<std::uint32_t> indices = mesh.indices;
         indices.size() >= 6 * fewest_triangles;) {
        const std::size_t before = indices.size();
        float added = 0;
        indices.resize(meshopt_simplify(indices.data(), indices.data(), before, positions.data(),
                                        vertices, stride, before / 6 * 3, 1, 0, &added));
        // Seams and borders can hold a mesh back.
        if (indices.empty() || indices.size() > before * 3 / 4) {
            break;
        }
        meshopt_optimizeVertexCache(indices.data(), indices.data(), indices.size(), vertices);
        error += added;
        const float edge = 1 / std::sqrt(static_cast<float>(indices.size()) / 3);
        levels.push_back({indices, size * std::max(error, edge / edge_pixels)});
    }
    return levels;
}

} // namespace sandbox
