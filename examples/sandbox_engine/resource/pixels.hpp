// Reads and makes images in code.
#pragma once

#include "core/math.hpp"
#include "resource/image_asset.hpp"

#include <functional>

namespace sandbox {

/// Gives the colour at a place, which runs from 0 to 1 rightwards and downwards.
using Painter = std::function<glm::vec4(const glm::vec2& place)>;

/// A square image of bytes.
ImageAsset paint_image(std::uint32_t side, const Painter& painter);
/// A square image of floats.
ImageAsset paint_hdr_image(std::uint32_t side, const Painter& painter);

/// The nearest pixel, as linear light: bytes are taken to be sRGB.
glm::vec4 colour_at(const ImageAsset& image, const glm::vec2& place);

} // namespace sandbox
