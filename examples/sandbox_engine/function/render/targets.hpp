#pragma once

#include "function/render/backend/image.hpp"
#include "function/render/scene/cascades.hpp"

namespace sandbox::render {

inline constexpr vk::Format light_format = vk::Format::eR16G16B16A16Sfloat;
inline constexpr vk::Format picture_format = vk::Format::eR8G8B8A8Unorm;

/// The images that the passes draw to. Frames in flight share them, and barriers keep them apart.
struct Targets {
    Targets(const Device& device, vk::Extent2D size);

    /// The side of a cascade.
    std::uint32_t shadow_resolution;
    /// The cascades, two by two.
    Image shadow_atlas;
    Image light;
    Image depth;
    /// The picture before antialiasing, if there is any.
    Image tone_mapped;
    Image picture;
};

} // namespace sandbox::render
