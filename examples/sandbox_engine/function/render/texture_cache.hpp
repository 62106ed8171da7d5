#pragma once

#include "function/render/backend/descriptors.hpp"
#include "function/render/backend/samplers.hpp"
#include "function/render/backend/staging.hpp"
#include "resource/environment_asset.hpp"
#include "resource/material_asset.hpp"

#include <map>

namespace sandbox::render {

/// Images on the GPU, with their mipmaps. Each is uploaded when it is first asked for.
class TextureCache {
public:
    TextureCache(const Device& device, Staging& staging, const Samplers& samplers,
                 const DescriptorLayout& layout)
        : m_device(device), m_staging(staging), m_samplers(samplers), m_layout(layout) {}

    vk::ImageView image(const ImageAsset& asset, bool is_srgb = false);
    vk::ImageView cube(const CubeMap& faces);

    vk::DescriptorSet material(const MaterialAsset& asset);
    vk::DescriptorSet sprite(const ImageAsset& asset);

private:
    using Layers = std::vector<const ImageAsset*>;

    vk::ImageView texture(const Layers& layers, bool is_srgb);

    const Device& m_device;
    Staging& m_staging;
    const Samplers& m_samplers;
    const DescriptorLayout& m_layout;
    std::map<std::pair<Layers, bool>, Image> m_textures;
    std::map<const MaterialAsset*, DescriptorSet> m_materials;
    std::map<const ImageAsset*, DescriptorSet> m_sprites;
};

} // namespace sandbox::render
