#include "function/render/frame.hpp"

namespace sandbox::render {
namespace {

void write_instances(const DrawList& list, const std::vector<MeshInstance>& meshes,
                     std::span<shader_data::Instance> instances) {
    for (const Batch& batch : list.batches()) {
        std::size_t next = batch.first_instance;
        for (const Batch::Level& level : batch.levels) {
            for (const std::uint32_t member : level.members) {
                const MeshInstance& mesh = meshes[member];
                instances[next++] = {glm::transpose(glm::mat4x3(mesh.to_world)), mesh.first_joint,
                                     mesh.joint_count};
            }
        }
    }
}

} // namespace

Frame::Frame(const Device& device, const DescriptorLayout& layout)
    : m_device(device), m_commands(device), m_timestamps(device),
      m_acquired(device->createSemaphore({})), m_descriptors(device, layout) {}

void Frame::write_view(const Camera& camera, const Cascades& cascades,
                       const EnvironmentAsset& environment) {
    shader_data::Frame uniforms{.world_to_clip = camera.world_to_clip,
                                .world_to_cascade = {},
                                .cascade_texel_sizes = {},
                                .eye = camera.eye,
                                .forward = camera.forward,
                                .right = camera.right,
                                .up = camera.up,
                                .towards_sun = environment.towards_sun,
                                .sun_colour = environment.sun_colour,
                                .ambient = environment.ambient,
                                .half_view = camera.half_view,
                                .depth_range = camera.depth_range};
    for (std::size_t cascade = 0; cascade < cascade_count; ++cascade) {
        uniforms.world_to_cascade[cascade] = cascades[cascade].world_to_clip;
        uniforms.cascade_texel_sizes[cascade] = cascades[cascade].texel_size;
    }
    m_uniforms.rewrite(m_device, 1)[0] = uniforms;
    m_descriptors.set(shader_data::Uniforms, m_uniforms.handle());
}

void Frame::write_meshes(const RenderSnapshot& snapshot, const DrawLists& lists) {
    const std::span instances = m_instances.rewrite(m_device, lists.totals.instances);
    write_instances(lists.visible, snapshot.meshes, instances);
    for (const DrawList& casters : lists.casters) {
        write_instances(casters, snapshot.meshes, instances);
    }
    m_descriptors.set(shader_data::Instances, m_instances.handle());

    std::ranges::copy(snapshot.joints, m_joints.rewrite(m_device, snapshot.joints.size()).begin());
    m_descriptors.set(shader_data::Joints, m_joints.handle());
}

IndirectDraws Frame::room_for_draws(const DrawLists& lists) {
    const std::span commands = m_draws.rewrite(m_device, lists.totals.draws);
    return {m_draws.handle(), commands};
}

void Frame::write_particles(std::span<const Particle> particles) {
    std::ranges::transform(particles, m_particles.rewrite(m_device, particles.size()).begin(),
                           [](const Particle& particle) {
                               return shader_data::Particle{particle.position, particle.size,
                                                            particle.colour};
                           });
    m_descriptors.set(shader_data::Particles, m_particles.handle());
}

void Frame::write_overlay(std::span<const OverlayVertex> vertices, vk::Extent2D picture_size) {
    const glm::vec2 to_clip = 2.0F / glm::vec2(picture_size.width, picture_size.height);
    std::ranges::transform(vertices, m_overlay.rewrite(m_device, vertices.size()).begin(),
                           [&](const OverlayVertex& vertex) {
                               return shader_data::OverlayVertex{vertex.position * to_clip - 1.0F,
                                                                 vertex.uv, vertex.colour};
                           });
    m_descriptors.set(shader_data::OverlayVertices, m_overlay.handle());
}

void Frame::write_images(const Targets& targets, const EnvironmentAsset& environment,
                         TextureCache& textures, const Samplers& samplers) {
    const vk::Sampler clamped = *samplers.clamped;
    m_descriptors.set(shader_data::ShadowAtlas, targets.shadow_atlas.view(), *samplers.comparing);
    m_descriptors.set(shader_data::IrradianceMap, textures.cube(environment.irradiance), clamped);
    m_descriptors.set(shader_data::SpecularMap, textures.cube(environment.specular), clamped);
    m_descriptors.set(shader_data::BrdfMap, textures.image(*environment.brdf), clamped);
    m_descriptors.set(shader_data::SceneLight, targets.light.view(), clamped);
    m_descriptors.set(shader_data::ToneMapped, targets.tone_mapped.view(), clamped);
    std::uint32_t binding = shader_data::ColourAndOcclusion;
    for (const Image& surface : targets.surfaces) {
        m_descriptors.set(binding++, surface.view(), *samplers.exact);
    }
    m_descriptors.set(shader_data::SceneDepth, targets.depth.view(), *samplers.exact);
    m_descriptors.set_target(shader_data::LightTarget, targets.light.view());
    m_descriptors.set_target(
        shader_data::ToneMapTarget,
        (environment.wants_antialiasing ? targets.tone_mapped : targets.picture).view());
    m_descriptors.set_target(shader_data::AntialiasTarget, targets.picture.view());
}

} // namespace sandbox::render
