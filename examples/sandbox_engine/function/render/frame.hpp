#pragma once

#include "function/render/backend/commands.hpp"
#include "function/render/backend/stream_buffer.hpp"
#include "function/render/backend/timestamps.hpp"
#include "function/render/recorder.hpp"
#include "function/render/scene/draw_lists.hpp"
#include "function/render/shader_data.hpp"
#include "function/render/targets.hpp"
#include "function/render/texture_cache.hpp"

namespace sandbox::render {

/// What each frame in flight has to itself. Write to it only after `commands().begin()`.
class Frame {
public:
    Frame(const Device& device, const DescriptorLayout& layout);

    Commands& commands() { return m_commands; }
    Timestamps& timestamps() { return m_timestamps; }
    /// For the swapchain.
    [[nodiscard]] vk::Semaphore acquired() const { return *m_acquired; }
    [[nodiscard]] vk::DescriptorSet descriptors() const { return m_descriptors.handle(); }

    void write_view(const Camera& camera, const Cascades& cascades,
                    const EnvironmentAsset& environment);
    void write_meshes(const RenderSnapshot& snapshot, const DrawLists& lists);
    IndirectDraws room_for_draws(const DrawLists& lists);
    void write_particles(std::span<const Particle> particles);
    void write_overlay(std::span<const OverlayVertex> vertices, vk::Extent2D picture_size);
    void write_images(const Targets& targets, const EnvironmentAsset& environment,
                      TextureCache& textures, const Samplers& samplers);

private:
    const Device& m_device;
    Commands m_commands;
    Timestamps m_timestamps;
    vk::raii::Semaphore m_acquired;
    DescriptorSet m_descriptors;
    StreamBuffer<shader_data::Frame> m_uniforms;
    StreamBuffer<shader_data::Instance> m_instances;
    StreamBuffer<vk::DrawIndexedIndirectCommand> m_draws;
    StreamBuffer<glm::mat4> m_joints;
    StreamBuffer<shader_data::Particle> m_particles;
    StreamBuffer<shader_data::OverlayVertex> m_overlay;
};

} // namespace sandbox::render
