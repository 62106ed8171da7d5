#include "resource/mesh_asset.hpp"

#include "core/log.hpp"
#include "resource/asset_manager.hpp"
#include "resource/mesh_builder.hpp"
#include "resource/mesh_detail.hpp"
#include "resource/skinned_mesh.hpp"

#include <tiny_obj_loader.h>

#include <algorithm>
#include <fstream>
#include <utility>

namespace sandbox {
namespace {

using Triangles = reflgen::Result<std::vector<Triangle>>;

/// False if the list has no such item.
template <class Vector> bool read_item(const std::vector<float>& list, int index, Vector& item) {
    if (index < 0 || std::cmp_greater_equal(index, list.size() / Vector::length())) {
        return false;
    }
    std::copy_n(&list[static_cast<std::size_t>(index) * Vector::length()], Vector::length(),
                &item[0]);
    return true;
}

bool read_corner(const tinyobj::attrib_t& lists, tinyobj::index_t index, Corner& corner) {
    constexpr int absent = -1;
    return read_item(lists.vertices, index.vertex_index, corner.position) &&
           (index.normal_index == absent ||
            read_item(lists.normals, index.normal_index, corner.normal)) &&
           (index.texcoord_index == absent ||
            read_item(lists.texcoords, index.texcoord_index, corner.uv));
}

Triangles read_obj(const AssetManager& assets, const std::string& url) {
    const reflgen::Result<std::filesystem::path> path = assets.path_of(url);
    if (!path) {
        return path.error();
    }
    std::error_code failure;
    if (std::filesystem::file_size(*path, failure) == 0 || failure) {
        return reflgen::Error(
            url + ": cannot read the mesh: " + (failure ? failure.message() : "the file is empty"));
    }
    std::ifstream stream(*path);
    tinyobj::attrib_t lists;
    std::vector<tinyobj::shape_t> shapes;
    std::vector<tinyobj::material_t> materials;
    std::string remarks;
    std::string error;
    // With no reader of .mtl files, it opens none.
    if (!stream || !tinyobj::LoadObj(&lists, &shapes, &materials, &remarks, &error, &stream)) {
        return reflgen::Error(url + ": cannot read the mesh: " + error.substr(0, error.find('\n')));
    }
    // It drops a polygon whose indices are bad, and only remarks on that.
    bool is_whole = remarks.find("out of bounds") == std::string::npos;
    std::vector<Triangle> triangles;
    for (const tinyobj::shape_t& shape : shapes) {
        for (std::size_t index = 0; index < shape.mesh.indices.size(); ++index) {
            Triangle& triangle = index % 3 == 0 ? triangles.emplace_back() : triangles.back();
            is_whole =
                is_whole && read_corner(lists, shape.mesh.indices[index], triangle[index % 3]);
        }
    }
    if (!is_whole) {
        return reflgen::Error(url + ": a face names a vertex, normal or UV that the file lacks");
    }
    return triangles;
}

void bind_corner(const SkeletonBinding& binding, Corner& corner) {
    const glm::ivec4 bones(binding.m_index0, binding.m_index1, binding.m_index2, binding.m_index3);
    const glm::vec4 weights(binding.m_weight0, binding.m_weight1, binding.m_weight2,
                            binding.m_weight3);
    corner.joints = glm::max(bones, 1) - 1;
    corner.weights = glm::max(weights, 0.0F) * glm::vec4(glm::greaterThan(bones, glm::ivec4(0)));
    // A vertex that names no bone follows the root.
    const float total = glm::dot(corner.weights, glm::vec4(1));
    corner.weights = total == 0 ? glm::vec4(1, 0, 0, 0) : corner.weights / total;
}

Triangles read_skinned_mesh(const AssetManager& assets, const std::string& url) {
    MeshData data;
    if (const reflgen::Result<void> read = assets.read(url, reflgen::Ref{data}); !read) {
        return read.error();
    }
    if (data.m_index_buffer.size() % 3 != 0) {
        return reflgen::Error(url + ": index_buffer: its length is not a multiple of 3");
    }
    if (!data.m_bind.empty() && data.m_bind.size() != data.m_vertex_buffer.size()) {
        return reflgen::Error(url + ": bind: there must be one for each vertex");
    }
    std::vector<Triangle> triangles(data.m_index_buffer.size() / 3);
    for (std::size_t index = 0; index < data.m_index_buffer.size(); ++index) {
        const auto vertex = static_cast<std::size_t>(data.m_index_buffer[index]);
        if (vertex >= data.m_vertex_buffer.size()) {
            return reflgen::Error(url + ": index_buffer[" + std::to_string(index) +
                                  "]: there is no such vertex");
        }
        const Vertex& v = data.m_vertex_buffer[vertex];
        Corner& corner = triangles[index / 3][index % 3];
        corner = {{v.m_px, v.m_py, v.m_pz},
                  {v.m_nx, v.m_ny, v.m_nz},
                  {v.m_u, v.m_v},
                  {v.m_tx, v.m_ty, v.m_tz}};
        if (!data.m_bind.empty()) {
            bind_corner(data.m_bind[vertex], corner);
        }
    }
    return triangles;
}

bool has_finite_corners(const Triangle& triangle) {
    return std::ranges::all_of(triangle, [](const Corner& corner) {
        const glm::vec4 sum = glm::vec4(corner.position + corner.normal + corner.tangent, 0) +
                              glm::vec4(corner.uv, 0, 0) + corner.weights;
        return std::isfinite(glm::dot(sum, glm::vec4(1)));
    });
}

Triangles read_triangles(const AssetManager& assets, const std::string& url) {
    const bool is_reflected = url.ends_with(".json") || url.ends_with(".bin");
    Triangles triangles = is_reflected ? read_skinned_mesh(assets, url) : read_obj(assets, url);
    if (triangles && triangles->empty()) {
        return reflgen::Error(url + ": the mesh has no triangles");
    }
    if (triangles && !std::ranges::all_of(*triangles, has_finite_corners)) {
        return reflgen::Error(url + ": a vertex holds a number that is not finite");
    }
    return triangles;
}

MeshAsset make_stand_in_box() {
    std::vector<Triangle> triangles;
    for (int side = 0; side < 6; ++side) {
        const glm::mat3 axes(side < 3 ? 1 : -1);
        const glm::vec3& normal = axes[side % 3];
        const glm::vec3& right = axes[(side + 1) % 3];
        const auto corner = [&](float u, float v) {
            return Corner{(normal + world_up) / 2.0F + right * (u - 0.5F) +
                              glm::cross(normal, right) * (v - 0.5F),
                          normal,
                          {u, v}};
        };
        triangles.push_back({corner(0, 0), corner(1, 0), corner(1, 1)});
        triangles.push_back({corner(0, 0), corner(1, 1), corner(0, 1)});
    }
    MeshAsset box = build_mesh(triangles);
    box.is_stand_in = true;
    return box;
}

} // namespace

const MeshAsset& load_mesh(AssetManager& assets, const std::string& url) {
    const auto* mesh = assets.cached<MeshAsset>(url, [&]() -> std::shared_ptr<MeshAsset> {
        const Triangles triangles = read_triangles(assets, url);
        if (!triangles) {
            log::warn(triangles.error().message());
            return nullptr;
        }
        auto built = std::make_shared<MeshAsset>(build_mesh(*triangles));
        built->coarser = coarser_meshes(*built);
        return built;
    });
    return mesh != nullptr ? *mesh : stand_in_mesh();
}

const MeshAsset& stand_in_mesh() {
    static const MeshAsset box = make_stand_in_box();
    return box;
}

} // namespace sandbox
