#pragma once

#include "function/render/backend/pipeline_cache.hpp"
#include "function/render/mesh_cache.hpp"
#include "function/render/scene/draw_lists.hpp"

namespace sandbox::render {

/// A buffer that `draw_batch` fills, each batch at its `first_draw`.
struct IndirectDraws {
    vk::Buffer buffer;
    std::span<vk::DrawIndexedIndirectCommand> commands;
};

/// Records the passes of one frame, and counts what they draw.
class Recorder {
public:
    Recorder(const CommandBuffer& commands, vk::DescriptorSet frame, IndirectDraws draws,
             PipelineCache& pipelines, MeshCache& meshes);

    /// Depth starts at the far plane. Where nothing is drawn, the colours are undefined.
    void begin_pass(std::span<Image> colours, Image& depth);
    /// Both keep their pixels.
    void resume_pass(Image& colour, Image& depth);
    /// Makes the canvas black, copies the picture to `place`, and begins a pass over that. `place`
    /// is within the canvas, and is empty or of the picture's size.
    void begin_pass_over(Image& canvas, Image& picture, const vk::Rect2D& place);
    void end_pass();
    /// Outside a pass, before a shader reads the image.
    void sample(Image& image);
    /// Runs a compute shader for each pixel of its target.
    void fill(Image& target, std::string_view shader);

    void set_viewport(const vk::Rect2D& area);
    void set_scissor(const vk::Rect2D& area);
    void set_push_constant(std::uint32_t number);
    void set_textures(vk::DescriptorSet textures);

    /// Binds the streams that the state's vertex shader names.
    void draw_batch(const PipelineState& state, const Batch& batch);
    /// For shaders that make their own vertices.
    void draw_strips(const PipelineState& state, std::uint32_t vertices,
                     std::uint32_t first_instance, std::uint32_t instances);
    void draw_triangles(const PipelineState& state, std::uint32_t first_vertex,
                        std::uint32_t vertices);

    [[nodiscard]] std::uint32_t draw_calls() const { return m_draw_calls; }
    [[nodiscard]] std::uint64_t triangles() const { return m_triangles; }

private:
    void begin_rendering(vk::Extent2D size, std::span<const vk::RenderingAttachmentInfo> colours,
                         const vk::RenderingAttachmentInfo& depth);
    const Pipeline& bind(const PipelineState& state);
    void bind_without_inputs(const PipelineState& state);

    const CommandBuffer& m_commands;
    IndirectDraws m_draws;
    PipelineCache& m_pipelines;
    MeshCache& m_meshes;
    const Pipeline* m_bound = nullptr;
    std::uint32_t m_draw_calls = 0;
    std::uint64_t m_triangles = 0;
};

} // namespace sandbox::render
