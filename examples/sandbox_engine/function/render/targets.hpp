#pragma once

#include "function/render/backend/image.hpp"
#include "function/render/scene/cascades.hpp"

#include <array>
#include <vector>

namespace sandbox::render {

inline constexpr vk::Format light_format = vk::Format::eR16G16B16A16Sfloat;
inline constexpr vk::Format picture_format = vk::Format::eR8G8B8A8Unorm;
/// In the order of the outputs of mesh.frag.
inline constexpr std::array surface_formats{vk::Format::eR8G8B8A8Srgb, light_format, light_format,
                                            vk::Format::eA2B10G10R10UnormPack32};

/// The images that the passes draw to. Frames in flight share them, and barriers keep them apart.
struct Targets {
    Targets(const Device& device, vk::Extent2D size);

    /// The side of a cascade.
    std::uint32_t shadow_resolution;
    /// The cascades, two by two.
    Image shadow_atlas;
    /// The G-buffer: what each pixel shows, before it is lit.
    std::vector<Image> surfaces;
    Image depth;
    Image light;
    /// The picture before antialiasing, if there is any.
    Image tone_mapped;
    Image picture;
};

} // namespace sandbox::render
