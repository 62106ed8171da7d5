#include "function/render/mesh_cache.hpp"

#include "core/log.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace sandbox::render {
namespace {

glm::vec4 neutral_value(const std::string& stream) {
    if (stream == "normal") {
        return {0, 0, 1, 0};
    }
    if (stream == "tangent") {
        return {1, 0, 0, 1};
    }
    return glm::vec4(stream.starts_with("colo") ? 1 : 0);
}

std::uint32_t to_word(float value, VertexInput::Scalar scalar) {
    if (scalar == VertexInput::Scalar::Float) {
        return std::bit_cast<std::uint32_t>(value);
    }
    return static_cast<std::uint32_t>(std::llround(value));
}

std::vector<std::uint32_t> convert_stream(const MeshAsset& mesh, const VertexInput& input,
                                          std::size_t vertex_count) {
    const auto found = mesh.streams.find(input.name);
    const VertexStream* source = found != mesh.streams.end() ? &found->second : nullptr;
    if (source == nullptr || source->values.size() < vertex_count * source->components) {
        log::warn("a mesh of " + std::to_string(vertex_count) +
                  " vertices has no values for the shader input '" + input.name +
                  "', so neutral ones stand in");
        source = nullptr;
    }
    // A stream that is too narrow is filled up as Vulkan would.
    const glm::vec4 filler = source != nullptr ? glm::vec4(0, 0, 0, 1) : neutral_value(input.name);
    const std::uint32_t given = source != nullptr ? source->components : 0;

    std::vector<std::uint32_t> words;
    words.reserve(vertex_count * input.components);
    for (std::size_t vertex = 0; vertex < vertex_count; ++vertex) {
        for (std::uint32_t part = 0; part < input.components; ++part) {
            const float value = part < given ? source->values[vertex * given + part]
                                             : filler[static_cast<int>(part)];
            words.push_back(to_word(value, input.scalar));
        }
    }
    return words;
}

} // namespace

BufferSlice MeshCache::indices(const MeshAsset& mesh) { return uploaded(mesh).indices; }

BufferSlice MeshCache::stream(const MeshAsset& mesh, const VertexInput& input) {
    Uploaded& entry = uploaded(mesh);
    BufferSlice& slice = entry.streams[{input.name, input.scalar, input.components}];
    if (!slice.buffer) {
        slice = store(convert_stream(mesh, input, entry.vertex_count));
    }
    return slice;
}

MeshCache::Uploaded& MeshCache::uploaded(const MeshAsset& mesh) {
    Uploaded& entry = m_meshes[&mesh];
    if (!entry.indices.buffer) {
        entry.vertex_count = std::size_t{1} + std::ranges::max(mesh.indices);
        std::vector<std::uint32_t> all = mesh.indices;
        for (const CoarseMesh& coarse : mesh.coarser) {
            all.insert(all.end(), coarse.indices.begin(), coarse.indices.end());
        }
        entry.indices = store(all);
    }
    return entry;
}

BufferSlice MeshCache::store(std::span<const std::uint32_t> words) {
    if (m_block_used + words.size_bytes() > m_block_size) {
        using enum vk::BufferUsageFlagBits;
        const std::size_t size = std::max<std::size_t>(words.size_bytes(), 8 << 20);
        m_blocks.emplace_back(m_device, size, eVertexBuffer | eIndexBuffer | eTransferDst,
                              Buffer::Place::Device);
        m_block_size = size;
        m_block_used = 0;
    }
    const BufferSlice slice{m_blocks.back().handle(), m_block_used};
    m_staging.upload(std::as_bytes(words), slice);
    m_block_used += (words.size_bytes() + 15) / 16 * 16;
    return slice;
}

} // namespace sandbox::render
