// All that the renderer sees of the world.
#pragma once

#include "core/math.hpp"
#include "resource/environment_asset.hpp"
#include "resource/material_asset.hpp"
#include "resource/mesh_asset.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace sandbox {

struct View {
    glm::vec3 eye{-5, 0, 3};
    /// Both are of length 1, and they are not parallel.
    glm::vec3 forward{1, 0, 0};
    glm::vec3 up{0, 0, 1};
    /// In degrees.
    float horizontal_fov = 89;
    float z_near = 0.1F;
    float z_far = 1000;
};

struct MeshInstance {
    const MeshAsset* mesh;
    const MaterialAsset* material;
    glm::mat4 to_world;
    /// In RenderSnapshot::joints. With none, the mesh is drawn as it is. Else each of its joints
    /// is less than the count.
    std::uint32_t first_joint = 0;
    std::uint32_t joint_count = 0;
};

/// A billboard, whose light is added to the picture.
struct Particle {
    glm::vec3 position;
    glm::vec2 size;
    /// Linear and HDR. Alpha scales it.
    glm::vec4 colour;
};

struct ParticleBatch {
    /// Red is its mask. Never null.
    const ImageAsset* sprite;
    /// In RenderSnapshot::particles.
    std::uint32_t first = 0;
    std::uint32_t count = 0;
};

/// From the picture's top left corner. `max` is just outside it.
struct PixelRect {
    glm::ivec2 min{0};
    glm::ivec2 max{0};
};

struct OverlayVertex {
    /// In pixels.
    glm::vec2 position;
    glm::vec2 uv;
    /// As it is shown, with red in the lowest byte and opacity in the highest.
    std::uint32_t colour;
};

struct OverlayBatch {
    /// It multiplies the colours. Never null.
    const ImageAsset* image;
    PixelRect clip;
    /// In Overlay::vertices.
    std::uint32_t first = 0;
    std::uint32_t count = 0;
};

/// Flat triangles, which are blended in their order over the finished picture.
struct Overlay {
    /// Three for each triangle.
    std::vector<OverlayVertex> vertices;
    std::vector<OverlayBatch> batches;
};

/// One frame. Its assets outlive the renderer, which may cache by their addresses.
struct RenderSnapshot {
    View view;
    const EnvironmentAsset* environment = nullptr;
    std::vector<MeshInstance> meshes;
    /// Skin matrices, in the space of their mesh.
    std::vector<glm::mat4> joints;
    std::vector<ParticleBatch> particle_batches;
    std::vector<Particle> particles;
    /// The part of the picture that shows the view, if not all. The rest is black.
    std::optional<PixelRect> viewport;
    Overlay overlay;

    /// Empties the world's lists, and keeps their memory.
    void clear() {
        meshes.clear();
        joints.clear();
        particle_batches.clear();
        particles.clear();
    }
};

} // namespace sandbox
