#include "function/render/backend/pipeline_cache.hpp"

#include <algorithm>

namespace sandbox::render {
namespace {

vk::Format format_of(const VertexInput& input) {
    using enum vk::Format;
    constexpr vk::Format formats[3][4] = {
        {eR32Sfloat, eR32G32Sfloat, eR32G32B32Sfloat, eR32G32B32A32Sfloat},
        {eR32Sint, eR32G32Sint, eR32G32B32Sint, eR32G32B32A32Sint},
        {eR32Uint, eR32G32Uint, eR32G32B32Uint, eR32G32B32A32Uint}};
    return formats[static_cast<std::size_t>(input.scalar)][input.components - 1];
}

/// One tightly packed stream for each input.
struct VertexLayout {
    explicit VertexLayout(std::span<const VertexInput> inputs) {
        for (const VertexInput& input : inputs) {
            const auto binding = static_cast<std::uint32_t>(bindings.size());
            bindings.push_back({binding, 4 * input.components, vk::VertexInputRate::eVertex});
            attributes.push_back({input.location, binding, format_of(input), 0});
        }
    }

    [[nodiscard]] vk::PipelineVertexInputStateCreateInfo info() const {
        const auto count = static_cast<std::uint32_t>(bindings.size());
        return {.vertexBindingDescriptionCount = count,
                .pVertexBindingDescriptions = bindings.data(),
                .vertexAttributeDescriptionCount = count,
                .pVertexAttributeDescriptions = attributes.data()};
    }

    std::vector<vk::VertexInputBindingDescription> bindings;
    std::vector<vk::VertexInputAttributeDescription> attributes;
};

vk::PipelineColorBlendAttachmentState blending_for(Blend blend) {
    using enum vk::ColorComponentFlagBits;
    using enum vk::BlendFactor;
    return {.blendEnable = vk::Bool32{blend != Blend::Replace},
            .srcColorBlendFactor = blend == Blend::ByOpacity ? eSrcAlpha : eOne,
            .dstColorBlendFactor = blend == Blend::ByOpacity ? eOneMinusSrcAlpha : eOne,
            .dstAlphaBlendFactor = eOne,
            .colorWriteMask = eR | eG | eB | eA};
}

} // namespace

PipelineCache::PipelineCache(const Device& device, std::filesystem::path shader_folder,
                             const std::vector<vk::DescriptorSetLayout>& sets)
    : m_device(device), m_shader_folder(std::move(shader_folder)) {
    const vk::PushConstantRange number{vk::ShaderStageFlagBits::eVertex, 0, sizeof(std::uint32_t)};
    m_layout =
        device->createPipelineLayout({.setLayoutCount = static_cast<std::uint32_t>(sets.size()),
                                      .pSetLayouts = sets.data(),
                                      .pushConstantRangeCount = 1,
                                      .pPushConstantRanges = &number});
}

const Pipeline& PipelineCache::get(const PipelineState& state) {
    const auto found = m_pipelines.find(state);
    return (found != m_pipelines.end() ? found : m_pipelines.emplace(state, create(state)).first)
        ->second;
}

vk::Pipeline PipelineCache::compute(std::string_view shader_name) {
    if (!m_computing.contains(shader_name)) {
        const vk::ComputePipelineCreateInfo info{
            .stage = {.stage = vk::ShaderStageFlagBits::eCompute,
                      .module = shader(shader_name).handle(),
                      .pName = "main"},
            .layout = *m_layout};
        m_computing.emplace(shader_name, m_device->createComputePipeline(nullptr, info));
    }
    return *m_computing.at(shader_name);
}

const Shader& PipelineCache::shader(std::string_view name) {
    return m_shaders.try_emplace(name, m_device, m_shader_folder / (std::string(name) + ".spv"))
        .first->second;
}

Pipeline PipelineCache::create(const PipelineState& state) {
    const Shader& vertex = shader(state.vertex_shader);
    std::vector<vk::PipelineShaderStageCreateInfo> stages{
        {.stage = vk::ShaderStageFlagBits::eVertex, .module = vertex.handle(), .pName = "main"}};
    if (!state.fragment_shader.empty()) {
        stages.push_back({.stage = vk::ShaderStageFlagBits::eFragment,
                          .module = shader(state.fragment_shader).handle(),
                          .pName = "main"});
    }
    const VertexLayout streams(vertex.inputs());
    const vk::PipelineVertexInputStateCreateInfo vertex_input = streams.info();
    const vk::PipelineInputAssemblyStateCreateInfo assembly{.topology = state.topology};
    const vk::PipelineViewportStateCreateInfo viewport{.viewportCount = 1, .scissorCount = 1};
    const vk::PipelineRasterizationStateCreateInfo rasterization{
        .polygonMode = state.is_wireframe ? vk::PolygonMode::eLine : vk::PolygonMode::eFill,
        .cullMode = state.cull,
        .frontFace = vk::FrontFace::eCounterClockwise,
        .depthBiasEnable = vk::Bool32{state.slope_bias != 0},
        .depthBiasSlopeFactor = static_cast<float>(-state.slope_bias),
        .lineWidth = 1};
    const vk::PipelineMultisampleStateCreateInfo one_sample;
    const vk::PipelineDepthStencilStateCreateInfo depth{
        .depthTestEnable = vk::Bool32{state.tests_depth},
        .depthWriteEnable = vk::Bool32{state.writes_depth},
        .depthCompareOp = vk::CompareOp::eGreaterOrEqual};
    const auto colour_count =
        static_cast<std::uint32_t>(std::ranges::find(state.colour_targets, vk::Format::eUndefined) -
                                   state.colour_targets.begin());
    const std::vector blending(colour_count, blending_for(state.blend));
    const vk::PipelineColorBlendStateCreateInfo blend{.attachmentCount = colour_count,
                                                      .pAttachments = blending.data()};
    const std::array dynamic_states{vk::DynamicState::eViewport, vk::DynamicState::eScissor};
    const vk::PipelineDynamicStateCreateInfo dynamic{.dynamicStateCount = dynamic_states.size(),
                                                     .pDynamicStates = dynamic_states.data()};
    const vk::PipelineRenderingCreateInfo targets{.colorAttachmentCount = colour_count,
                                                  .pColorAttachmentFormats =
                                                      state.colour_targets.data(),
                                                  .depthAttachmentFormat = state.depth_target};
    const vk::GraphicsPipelineCreateInfo info{.pNext = &targets,
                                              .stageCount =
                                                  static_cast<std::uint32_t>(stages.size()),
                                              .pStages = stages.data(),
                                              .pVertexInputState = &vertex_input,
                                              .pInputAssemblyState = &assembly,
                                              .pViewportState = &viewport,
                                              .pRasterizationState = &rasterization,
                                              .pMultisampleState = &one_sample,
                                              .pDepthStencilState = &depth,
                                              .pColorBlendState = &blend,
                                              .pDynamicState = &dynamic,
                                              .layout = *m_layout};
    return {m_device->createGraphicsPipeline(nullptr, info), vertex.inputs()};
}

} // namespace sandbox::render
