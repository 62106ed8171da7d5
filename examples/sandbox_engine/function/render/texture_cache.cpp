#include "function/render/texture_cache.hpp"

#include "core/log.hpp"

#include <glm/packing.hpp>

#include <algorithm>
#include <cstring>

namespace sandbox::render {
namespace {

vk::Format format_for(const ImageAsset& image, bool is_srgb) {
    if (image.is_hdr) {
        // Unlike whole floats, every device can filter these.
        return vk::Format::eR16G16B16A16Sfloat;
    }
    return is_srgb ? vk::Format::eR8G8B8A8Srgb : vk::Format::eR8G8B8A8Unorm;
}

void append_pixels(const ImageAsset& image, std::vector<std::uint32_t>& words) {
    const std::size_t start = words.size();
    if (!image.is_hdr) {
        words.resize(start + image.pixels.size() / 4);
        std::memcpy(&words[start], image.pixels.data(), image.pixels.size());
        return;
    }
    // An infinity or a NaN would spread through the mipmaps.
    const auto tame = [](float value) { return value > 0 ? std::min(value, 65000.0F) : 0; };
    std::array<float, 2> pair{};
    for (std::size_t at = 0; at < image.pixels.size(); at += sizeof pair) {
        std::memcpy(pair.data(), &image.pixels[at], sizeof pair);
        words.push_back(glm::packHalf2x16({tame(pair[0]), tame(pair[1])}));
    }
}

} // namespace

vk::ImageView TextureCache::image(const ImageAsset& asset, bool is_srgb) {
    return texture({&asset}, is_srgb);
}

vk::ImageView TextureCache::cube(const CubeMap& faces) {
    return texture({faces.begin(), faces.end()}, false);
}

vk::ImageView TextureCache::texture(const Layers& layers, bool is_srgb) {
    if (const auto found = m_textures.find({layers, is_srgb}); found != m_textures.end()) {
        return found->second.view();
    }
    const ImageAsset& first = *layers.front();
    const std::uint32_t limit = m_device.properties().limits.maxImageDimension2D;
    if (std::max(first.width, first.height) > limit) {
        log::warn("a texture of " + std::to_string(first.width) + "x" +
                  std::to_string(first.height) + " pixels is over this device's limit of " +
                  std::to_string(limit) + " a side");
        static const ImageAsset magenta{
            1, 1, false, {std::byte{255}, {}, std::byte{255}, std::byte{255}}};
        return texture(Layers(layers.size(), &magenta), is_srgb);
    }

    std::vector<std::uint32_t> words;
    for (const ImageAsset* layer : layers) {
        append_pixels(*layer, words);
    }
    using enum vk::ImageUsageFlagBits;
    Image made(m_device, {.size = {first.width, first.height},
                          .format = format_for(first, is_srgb),
                          .usage = eSampled | eTransferSrc | eTransferDst,
                          .has_mipmaps = true,
                          .is_cube = layers.size() > 1});
    m_staging.upload(std::as_bytes(std::span(words)), static_cast<std::uint32_t>(layers.size()),
                     made);
    return m_textures.try_emplace({layers, is_srgb}, std::move(made)).first->second.view();
}

vk::DescriptorSet TextureCache::material(const MaterialAsset& asset) {
    if (!m_materials.contains(&asset)) {
        DescriptorSet maps(m_device, m_layout);
        std::uint32_t binding = 0;
        for (const vk::ImageView map :
             {image(*asset.base_colour, true), image(*asset.metallic_roughness),
              image(*asset.normal), image(*asset.occlusion), image(*asset.emissive)}) {
            maps.set(binding++, map, *m_samplers.repeating);
        }
        m_materials.emplace(&asset, std::move(maps));
    }
    return m_materials.at(&asset).handle();
}

vk::DescriptorSet TextureCache::sprite(const ImageAsset& asset) {
    if (!m_sprites.contains(&asset)) {
        DescriptorSet mask(m_device, m_layout);
        for (std::uint32_t binding = 0; binding < m_layout.bindings().size(); ++binding) {
            mask.set(binding, image(asset), *m_samplers.clamped);
        }
        m_sprites.emplace(&asset, std::move(mask));
    }
    return m_sprites.at(&asset).handle();
}

} // namespace sandbox::render
