#pragma once

#include "function/render/backend/shader.hpp"
#include "function/render/backend/staging.hpp"
#include "resource/mesh_asset.hpp"

#include <map>
#include <tuple>
#include <unordered_map>

namespace sandbox::render {

/// Meshes on the GPU. A stream is uploaded when a shader first asks for it, in the type it asks
/// for.
class MeshCache {
public:
    MeshCache(const Device& device, Staging& staging) : m_device(device), m_staging(staging) {}

    /// Those of the mesh, which has some, and then those of each coarser one.
    BufferSlice indices(const MeshAsset& mesh);
    /// If the mesh has none of that name: a warning, and neutral values.
    BufferSlice stream(const MeshAsset& mesh, const VertexInput& input);

private:
    using StreamKey = std::tuple<std::string, VertexInput::Scalar, std::uint32_t>;

    struct Uploaded {
        BufferSlice indices;
        std::size_t vertex_count = 0;
        std::map<StreamKey, BufferSlice> streams;
    };

    Uploaded& uploaded(const MeshAsset& mesh);
    BufferSlice store(std::span<const std::uint32_t> words);

    const Device& m_device;
    Staging& m_staging;
    std::unordered_map<const MeshAsset*, Uploaded> m_meshes;
    /// Assets stay, so each block is simply filled from its start.
    std::vector<Buffer> m_blocks;
    std::size_t m_block_size = 0;
    std::size_t m_block_used = 0;
};

} // namespace sandbox::render
