#pragma once

#include "core/math.hpp"

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace sandbox {

class AssetManager;

/// One attribute of all vertices.
struct VertexStream {
    /// Floats for each vertex, from 1 to 4.
    std::uint32_t components = 0;
    std::vector<float> values;
};

/// A level of detail: fewer triangles, over the same vertices.
struct CoarseMesh {
    std::vector<std::uint32_t> indices;
    /// It looks like the whole mesh where a pixel covers this much, in the mesh's units, or more.
    float least_pixel = 0;
};

/// Triangles, which are counter-clockwise from the front.
struct MeshAsset {
    /// By the name of the shader input that each feeds. All meshes have position (3), normal (3),
    /// tangent (3) and uv (2). A skinned one also has joints (4, from 0) and weights (4).
    std::map<std::string, VertexStream> streams;
    std::vector<std::uint32_t> indices;
    /// Each has fewer triangles than the one before.
    std::vector<CoarseMesh> coarser;
    Bounds bounds;
    /// Whether it takes the place of a file that is missing or broken.
    bool is_stand_in = false;
    /// The bones that a skeleton needs to skin it. 0 if it is not skinned.
    std::uint32_t joint_count = 0;
};

/// A .obj file, or a skinned mesh in JSON. A bad one draws one warning, and gives the stand-in.
const MeshAsset& load_mesh(AssetManager& assets, const std::string& url);

/// A box with sides of 1 that stands on its origin.
const MeshAsset& stand_in_mesh();

} // namespace sandbox
