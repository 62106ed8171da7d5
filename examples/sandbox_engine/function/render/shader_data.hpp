// What the shaders are given. Each struct has the layout of its namesake in shaders/.
#pragma once

#include "function/render/backend/descriptors.hpp"
#include "function/render/scene/cascades.hpp"

namespace sandbox::render::shader_data {

struct Frame {
    glm::mat4 world_to_clip;
    std::array<glm::mat4, cascade_count> world_to_cascade;
    std::array<float, cascade_count> cascade_texel_sizes;
    alignas(16) glm::vec3 eye;
    alignas(16) glm::vec3 forward;
    alignas(16) glm::vec3 right;
    alignas(16) glm::vec3 up;
    alignas(16) glm::vec3 towards_sun;
    alignas(16) glm::vec3 sun_colour;
    alignas(16) glm::vec3 ambient;
    alignas(8) glm::vec2 half_view;
    glm::vec2 depth_range;
};

struct alignas(16) Instance {
    /// The rows of its matrix.
    glm::mat3x4 to_world;
    std::uint32_t first_joint;
    std::uint32_t joint_count;
    /// So that whole cache lines are written, which memory on the GPU needs to be quick.
    std::uint64_t padding = 0;
};

struct Particle {
    glm::vec3 position;
    alignas(16) glm::vec2 size;
    alignas(16) glm::vec4 colour;
};

struct alignas(8) OverlayVertex {
    /// From -1 to 1.
    glm::vec2 position;
    glm::vec2 uv;
    std::uint32_t colour;
    std::uint32_t padding = 0;
};

/// The bindings of set 0.
enum FrameBinding : std::uint32_t {
    Uniforms,
    Instances,
    Joints,
    Particles,
    ShadowAtlas,
    IrradianceMap,
    SpecularMap,
    BrdfMap,
    SceneLight,
    ToneMapped,
    OverlayVertices,
    // Those of Targets::surfaces.
    ColourAndOcclusion,
    NormalAndRoughness,
    EmissionAndMetallic,
    PlainNormal,
    SceneDepth,
    LightTarget,
    ToneMapTarget,
    AntialiasTarget
};

struct Layouts {
    explicit Layouts(const Device& device)
        : frame(device, std::array{vk::DescriptorType::eUniformBuffer, array, array, array, texture,
                                   texture, texture, texture, texture, texture, array, texture,
                                   texture, texture, texture, texture, target, target, target}),
          textures(device, std::array{texture, texture, texture, texture, texture}) {}

    static constexpr auto array = vk::DescriptorType::eStorageBuffer;
    static constexpr auto texture = vk::DescriptorType::eCombinedImageSampler;
    static constexpr auto target = vk::DescriptorType::eStorageImage;

    DescriptorLayout frame;
    /// Set 1: a material's maps, or one image.
    DescriptorLayout textures;
};

} // namespace sandbox::render::shader_data
