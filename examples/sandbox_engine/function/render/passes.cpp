#include "function/render/passes.hpp"

namespace sandbox::render {
namespace {

PipelineState shadow_state(const BatchKey& key) {
    return {.vertex_shader = key.is_skinned ? "shadow_skinned.vert" : "shadow.vert",
            .tests_depth = true,
            .writes_depth = true,
            .slope_bias = 2,
            .depth_target = depth_format};
}

PipelineState mesh_state(const BatchKey& key, bool is_wireframe) {
    return {.vertex_shader = key.is_skinned ? "mesh_skinned.vert" : "mesh.vert",
            .fragment_shader = "mesh.frag",
            // A mirror turns each triangle's winding around.
            .cull = key.is_mirrored ? vk::CullModeFlagBits::eFront : vk::CullModeFlagBits::eBack,
            .tests_depth = true,
            .writes_depth = true,
            .colour_targets = surface_formats,
            .depth_target = depth_format,
            .is_wireframe = is_wireframe};
}

constexpr PipelineState particle_state{.vertex_shader = "particle.vert",
                                       .fragment_shader = "particle.frag",
                                       .blend = Blend::Add,
                                       .topology = vk::PrimitiveTopology::eTriangleStrip,
                                       .tests_depth = true,
                                       .colour_targets = {light_format},
                                       .depth_target = depth_format};

constexpr PipelineState overlay_state{.vertex_shader = "overlay.vert",
                                      .fragment_shader = "overlay.frag",
                                      .blend = Blend::ByOpacity,
                                      .colour_targets = {picture_format}};

/// Neighbours with one sprite are one draw call. Added light needs no sorting.
void draw_particles(Recorder& recorder, TextureCache& textures,
                    std::span<const ParticleBatch> batches) {
    for (auto next = batches.begin(); next != batches.end();) {
        ParticleBatch run = *next++;
        for (; next != batches.end() && next->sprite == run.sprite &&
               next->first == run.first + run.count;
             ++next) {
            run.count += next->count;
        }
        if (run.count > 0) {
            recorder.set_textures(textures.sprite(*run.sprite));
            recorder.draw_strips(particle_state, 4, run.first, run.count);
        }
    }
}

} // namespace

void draw_shadows(Recorder& recorder, Targets& targets, const DrawLists& lists) {
    const std::uint32_t side = targets.shadow_resolution;
    recorder.begin_pass({}, targets.shadow_atlas);
    for (std::uint32_t cascade = 0; cascade < cascade_count; ++cascade) {
        const glm::ivec2 corner(cascade % 2 * side, cascade / 2 * side);
        recorder.set_viewport({{corner.x, corner.y}, {side, side}});
        recorder.set_push_constant(cascade);
        for (const Batch& batch : lists.casters[cascade].batches()) {
            recorder.draw_batch(shadow_state(batch.key), batch);
        }
    }
    recorder.end_pass();
    recorder.sample(targets.shadow_atlas);
}

void draw_surfaces(Recorder& recorder, Targets& targets, TextureCache& textures,
                   const DrawList& visible, bool is_wireframe) {
    recorder.begin_pass(targets.surfaces, targets.depth);
    for (const Batch& batch : visible.batches()) {
        if (batch.draw_count > 0) {
            recorder.set_textures(textures.material(*batch.key.material));
            recorder.draw_batch(mesh_state(batch.key, is_wireframe), batch);
        }
    }
    recorder.end_pass();
    for (Image& surface : targets.surfaces) {
        recorder.sample(surface);
    }
    recorder.sample(targets.depth);
}

void draw_light(Recorder& recorder, Targets& targets, TextureCache& textures,
                std::span<const ParticleBatch> particles) {
    recorder.fill(targets.light, "light.comp");
    if (!particles.empty()) {
        recorder.resume_pass(targets.light, targets.depth);
        draw_particles(recorder, textures, particles);
        recorder.end_pass();
    }
    recorder.sample(targets.light);
}

void develop_picture(Recorder& recorder, Targets& targets, bool wants_antialiasing) {
    recorder.fill(wants_antialiasing ? targets.tone_mapped : targets.picture, "tone_map.comp");
    if (wants_antialiasing) {
        recorder.sample(targets.tone_mapped);
        recorder.fill(targets.picture, "antialias.comp");
    }
}

vk::Rect2D clipped(const PixelRect& rectangle, vk::Extent2D size) {
    const glm::ivec2 end(size.width, size.height);
    const glm::ivec2 corner = glm::clamp(rectangle.min, glm::ivec2(0), end);
    const glm::uvec2 extent = glm::clamp(rectangle.max, corner, end) - corner;
    return {{corner.x, corner.y}, {extent.x, extent.y}};
}

void compose(Recorder& recorder, Image& canvas, Image& picture, const vk::Rect2D& place,
             TextureCache& textures, std::span<const OverlayBatch> overlay) {
    recorder.begin_pass_over(canvas, picture, place);
    for (const OverlayBatch& batch : overlay) {
        recorder.set_scissor(clipped(batch.clip, canvas.size()));
        recorder.set_textures(textures.sprite(*batch.image));
        recorder.draw_triangles(overlay_state, batch.first, batch.count);
    }
    recorder.end_pass();
}

} // namespace sandbox::render
