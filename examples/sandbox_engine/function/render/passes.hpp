// The passes of a frame, in their order.
#pragma once

#include "function/render/recorder.hpp"
#include "function/render/targets.hpp"
#include "function/render/texture_cache.hpp"

namespace sandbox::render {

/// Fills `targets.shadow_atlas`.
void draw_shadows(Recorder& recorder, Targets& targets, const DrawLists& lists);

/// Fills `targets.light` with meshes, the sky and particles.
void draw_scene(Recorder& recorder, Targets& targets, TextureCache& textures,
                const DrawList& visible, std::span<const ParticleBatch> particles,
                bool is_wireframe);

/// Fills `targets.picture`.
void develop_picture(Recorder& recorder, Targets& targets, bool wants_antialiasing);

} // namespace sandbox::render
