// The passes of a frame, in their order.
#pragma once

#include "function/render/recorder.hpp"
#include "function/render/targets.hpp"
#include "function/render/texture_cache.hpp"

namespace sandbox::render {

/// Fills `targets.shadow_atlas`.
void draw_shadows(Recorder& recorder, Targets& targets, const DrawLists& lists);

/// Fills `targets.surfaces` and `targets.depth`.
void draw_surfaces(Recorder& recorder, Targets& targets, TextureCache& textures,
                   const DrawList& visible, bool is_wireframe);

/// Fills `targets.light` with the surfaces as they are lit, the sky and particles.
void draw_light(Recorder& recorder, Targets& targets, TextureCache& textures,
                std::span<const ParticleBatch> particles);

/// Fills `targets.picture`.
void develop_picture(Recorder& recorder, Targets& targets, bool wants_antialiasing);

/// The part of the rectangle that is in an image of this size.
vk::Rect2D clipped(const PixelRect& rectangle, vk::Extent2D size);

/// Fills the canvas with the picture at `place`, and the overlay over that.
void compose(Recorder& recorder, Image& canvas, Image& picture, const vk::Rect2D& place,
             TextureCache& textures, std::span<const OverlayBatch> overlay);

} // namespace sandbox::render
