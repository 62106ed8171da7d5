#include "function/render/backend/samplers.hpp"

#include <algorithm>

namespace sandbox::render {
namespace {

vk::SamplerCreateInfo trilinear(vk::SamplerAddressMode edges) {
    return {.magFilter = vk::Filter::eLinear,
            .minFilter = vk::Filter::eLinear,
            .mipmapMode = vk::SamplerMipmapMode::eLinear,
            .addressModeU = edges,
            .addressModeV = edges,
            .addressModeW = edges,
            .maxLod = VK_LOD_CLAMP_NONE};
}

vk::SamplerCreateInfo anisotropic(const Device& device) {
    vk::SamplerCreateInfo info = trilinear(vk::SamplerAddressMode::eRepeat);
    info.anisotropyEnable = device.features().samplerAnisotropy;
    info.maxAnisotropy = std::min(8.0F, device.properties().limits.maxSamplerAnisotropy);
    return info;
}

vk::SamplerCreateInfo depth_comparison() {
    vk::SamplerCreateInfo info = trilinear(vk::SamplerAddressMode::eClampToEdge);
    info.mipmapMode = vk::SamplerMipmapMode::eNearest;
    info.compareEnable = VK_TRUE;
    info.compareOp = vk::CompareOp::eGreaterOrEqual;
    return info;
}

} // namespace

Samplers::Samplers(const Device& device)
    : repeating(device->createSampler(anisotropic(device))),
      clamped(device->createSampler(trilinear(vk::SamplerAddressMode::eClampToEdge))),
      comparing(device->createSampler(depth_comparison())), exact(device->createSampler({})) {}

} // namespace sandbox::render
