#pragma once

#include "function/render/backend/descriptors.hpp"
#include "function/render/backend/shader.hpp"

#include <array>
#include <compare>
#include <map>
#include <string_view>

namespace sandbox::render {

enum class Blend { Replace, Add, ByOpacity };

/// All that tells one pipeline from another. Depth is reversed: 1 is near, and 0 is far.
struct PipelineState {
    /// The names of shader sources, as literals. There need be no fragment shader.
    std::string_view vertex_shader;
    std::string_view fragment_shader{};
    Blend blend = Blend::Replace;
    vk::CullModeFlagBits cull = vk::CullModeFlagBits::eNone;
    vk::PrimitiveTopology topology = vk::PrimitiveTopology::eTriangleList;
    bool tests_depth = false;
    bool writes_depth = false;
    /// Pushes a slanted triangle back by what its depth changes over this many pixels.
    int slope_bias = 0;
    /// Undefined for none.
    std::array<vk::Format, 4> colour_targets{};
    vk::Format depth_target = vk::Format::eUndefined;
    bool is_wireframe = false;

    auto operator<=>(const PipelineState&) const = default;
};

struct Pipeline {
    vk::raii::Pipeline handle;
    /// Each has the vertex binding of its index.
    std::span<const VertexInput> inputs;
};

/// Makes each pipeline once. All have one layout: the given sets, and a number as push constant.
class PipelineCache {
public:
    PipelineCache(const Device& device, std::filesystem::path shader_folder,
                  const std::vector<vk::DescriptorSetLayout>& sets);

    const Pipeline& get(const PipelineState& state);
    /// The name is a literal.
    vk::Pipeline compute(std::string_view shader_name);

    [[nodiscard]] vk::PipelineLayout layout() const { return *m_layout; }
    [[nodiscard]] std::uint32_t created() const {
        return static_cast<std::uint32_t>(m_pipelines.size() + m_computing.size());
    }

private:
    const Shader& shader(std::string_view name);
    Pipeline create(const PipelineState& state);

    const Device& m_device;
    std::filesystem::path m_shader_folder;
    vk::raii::PipelineLayout m_layout{nullptr};
    std::map<std::string_view, Shader> m_shaders;
    std::map<PipelineState, Pipeline> m_pipelines;
    std::map<std::string_view, vk::raii::Pipeline> m_computing;
};

} // namespace sandbox::render
