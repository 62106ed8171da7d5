#include "function/render/recorder.hpp"

#include <stdexcept>

namespace sandbox::render {
namespace {

using Start = vk::AttachmentLoadOp;

vk::RenderingAttachmentInfo attach(const CommandBuffer& commands, Image& image,
                                   const ImageUse& role, Start start) {
    if (start == Start::eLoad) {
        image.use_as(commands, role);
    } else {
        image.overwrite_as(commands, role);
    }
    return {.imageView = image.view(), .imageLayout = role.layout, .loadOp = start};
}

} // namespace

Recorder::Recorder(const CommandBuffer& commands, vk::DescriptorSet frame, IndirectDraws draws,
                   PipelineCache& pipelines, MeshCache& meshes)
    : m_commands(commands), m_draws(draws), m_pipelines(pipelines), m_meshes(meshes) {
    for (const auto point : {vk::PipelineBindPoint::eGraphics, vk::PipelineBindPoint::eCompute}) {
        commands.bindDescriptorSets(point, pipelines.layout(), 0, frame, {});
    }
}

void Recorder::begin_pass(std::span<Image> colours, Image& depth) {
    std::vector<vk::RenderingAttachmentInfo> attached;
    for (Image& colour : colours) {
        attached.push_back(attach(m_commands, colour, use::colour_target, Start::eDontCare));
    }
    begin_rendering(depth.size(), attached,
                    attach(m_commands, depth, use::depth_target, Start::eClear));
}

void Recorder::resume_pass(Image& colour, Image& depth) {
    const std::array kept{attach(m_commands, colour, use::colour_target, Start::eLoad)};
    begin_rendering(depth.size(), kept, attach(m_commands, depth, use::depth_target, Start::eLoad));
}

void Recorder::begin_rendering(vk::Extent2D size,
                               std::span<const vk::RenderingAttachmentInfo> colours,
                               const vk::RenderingAttachmentInfo& depth) {
    const vk::Rect2D all{{}, size};
    m_commands.beginRendering({.renderArea = all,
                               .layerCount = 1,
                               .colorAttachmentCount = static_cast<std::uint32_t>(colours.size()),
                               .pColorAttachments = colours.data(),
                               .pDepthAttachment = depth.imageView ? &depth : nullptr});
    set_viewport(all);
}

void Recorder::begin_pass_over(Image& canvas, Image& picture, const vk::Rect2D& place) {
    constexpr auto aspect = vk::ImageAspectFlagBits::eColor;
    canvas.overwrite_as(m_commands, use::copy_target);
    m_commands.clearColorImage(canvas.handle(), use::copy_target.layout,
                               vk::ClearColorValue{std::array{0.0F, 0.0F, 0.0F, 1.0F}},
                               vk::ImageSubresourceRange{aspect, 0, 1, 0, 1});
    if (place.extent == picture.size()) {
        canvas.use_as(m_commands, use::copy_target);
        picture.use_as(m_commands, use::copy_source);
        m_commands.copyImage(picture.handle(), use::copy_source.layout, canvas.handle(),
                             use::copy_target.layout,
                             vk::ImageCopy{.srcSubresource = {aspect, 0, 0, 1},
                                           .dstSubresource = {aspect, 0, 0, 1},
                                           .dstOffset = {place.offset.x, place.offset.y, 0},
                                           .extent = {place.extent.width, place.extent.height, 1}});
    }
    begin_rendering(canvas.size(),
                    std::array{attach(m_commands, canvas, use::colour_target, Start::eLoad)}, {});
}

void Recorder::end_pass() { m_commands.endRendering(); }

void Recorder::sample(Image& image) { image.use_as(m_commands, use::sampled); }

void Recorder::fill(Image& target, std::string_view shader) {
    // As in shaders/pixel.glsl.
    constexpr std::uint32_t side = 8;
    target.overwrite_as(m_commands, use::compute_target);
    m_commands.bindPipeline(vk::PipelineBindPoint::eCompute, m_pipelines.compute(shader));
    m_commands.dispatch((target.size().width + side - 1) / side,
                        (target.size().height + side - 1) / side, 1);
}

void Recorder::set_viewport(const vk::Rect2D& area) {
    const glm::vec4 box(area.offset.x, area.offset.y, area.extent.width, area.extent.height);
    m_commands.setViewport(0, vk::Viewport{box.x, box.y, box.z, box.w, 0, 1});
    set_scissor(area);
}

void Recorder::set_scissor(const vk::Rect2D& area) { m_commands.setScissor(0, area); }

void Recorder::set_push_constant(std::uint32_t number) {
    m_commands.pushConstants<std::uint32_t>(m_pipelines.layout(), vk::ShaderStageFlagBits::eVertex,
                                            0, number);
}

void Recorder::set_textures(vk::DescriptorSet textures) {
    m_commands.bindDescriptorSets(vk::PipelineBindPoint::eGraphics, m_pipelines.layout(), 1,
                                  textures, {});
}

const Pipeline& Recorder::bind(const PipelineState& state) {
    const Pipeline& pipeline = m_pipelines.get(state);
    if (std::exchange(m_bound, &pipeline) != &pipeline) {
        m_commands.bindPipeline(vk::PipelineBindPoint::eGraphics, *pipeline.handle);
    }
    return pipeline;
}

void Recorder::bind_without_inputs(const PipelineState& state) {
    if (!bind(state).inputs.empty()) {
        throw std::runtime_error("shader " + std::string(state.vertex_shader) +
                                 " is drawn with no mesh, so it can have no inputs");
    }
}

void Recorder::draw_batch(const PipelineState& state, const Batch& batch) {
    const MeshAsset& mesh = *batch.key.mesh;
    if (batch.draw_count == 0 || mesh.indices.empty()) {
        return;
    }
    std::uint32_t binding = 0;
    for (const VertexInput& input : bind(state).inputs) {
        const BufferSlice stream = m_meshes.stream(mesh, input);
        m_commands.bindVertexBuffers(binding++, stream.buffer, stream.offset);
    }
    const BufferSlice indices = m_meshes.indices(mesh);
    // From its start: in an indirect draw, lavapipe 22 ignores the offset.
    m_commands.bindIndexBuffer(indices.buffer, 0, vk::IndexType::eUint32);

    vk::DrawIndexedIndirectCommand draw{
        .firstIndex = static_cast<std::uint32_t>(indices.offset / sizeof(std::uint32_t)),
        .firstInstance = batch.first_instance};
    std::uint32_t next = batch.first_draw;
    for (const Batch::Level& level : batch.levels) {
        draw.indexCount = level.index_count;
        draw.instanceCount = static_cast<std::uint32_t>(level.members.size());
        if (draw.instanceCount > 0) {
            m_draws.commands[next++] = draw;
        }
        draw.firstIndex += draw.indexCount;
        draw.firstInstance += draw.instanceCount;
        m_triangles += std::uint64_t{draw.indexCount} / 3 * draw.instanceCount;
    }
    m_commands.drawIndexedIndirect(m_draws.buffer, batch.first_draw * sizeof(draw),
                                   batch.draw_count, sizeof(draw));
    ++m_draw_calls;
}

void Recorder::draw_strips(const PipelineState& state, std::uint32_t vertices,
                           std::uint32_t first_instance, std::uint32_t instances) {
    bind_without_inputs(state);
    m_commands.draw(vertices, instances, 0, first_instance);
    ++m_draw_calls;
    m_triangles += std::uint64_t{vertices - 2} * instances;
}

void Recorder::draw_triangles(const PipelineState& state, std::uint32_t first_vertex,
                              std::uint32_t vertices) {
    bind_without_inputs(state);
    m_commands.draw(vertices, 1, first_vertex, 0);
    ++m_draw_calls;
    m_triangles += vertices / 3;
}

} // namespace sandbox::render
