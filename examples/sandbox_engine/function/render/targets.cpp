#include "function/render/targets.hpp"

namespace sandbox::render {

using Usage = vk::ImageUsageFlagBits;

Targets::Targets(const Device& device, vk::Extent2D size)
    : shadow_resolution(cascade_resolution({size.width, size.height})),
      shadow_atlas(device, {{2 * shadow_resolution, 2 * shadow_resolution},
                            depth_format,
                            Usage::eDepthStencilAttachment | Usage::eSampled}),
      depth(device, {size, depth_format, Usage::eDepthStencilAttachment | Usage::eSampled}),
      light(device,
            {size, light_format, Usage::eStorage | Usage::eColorAttachment | Usage::eSampled}),
      tone_mapped(device, {size, picture_format, Usage::eStorage | Usage::eSampled}),
      picture(device, {size, picture_format, Usage::eStorage | Usage::eTransferSrc}) {
    for (const vk::Format format : surface_formats) {
        surfaces.emplace_back(
            device, Image::Shape{size, format, Usage::eColorAttachment | Usage::eSampled});
    }
}

} // namespace sandbox::render
