#include "resource/material_asset.hpp"

#include "resource/asset_manager.hpp"
#include "resource/material.hpp"
#include "resource/pixels.hpp"

namespace sandbox {
namespace {

ImageAsset one_pixel(float red, float green, float blue) {
    return paint_image(1,
                       [&](const glm::vec2& /*place*/) { return glm::vec4(red, green, blue, 1); });
}

const MaterialAsset& neutral_material() {
    static const ImageAsset white = one_pixel(1, 1, 1);
    static const ImageAsset matte = one_pixel(1, 0.75F, 0);
    static const ImageAsset flat = one_pixel(0.5F, 0.5F, 1);
    static const ImageAsset black = one_pixel(0, 0, 0);
    static const MaterialAsset material{&white, &matte, &flat, &white, &black};
    return material;
}

/// A root need not have these files.
std::shared_ptr<MaterialRes> find_default_textures(const AssetManager& assets) {
    const auto if_there = [&](const std::string& name) {
        const std::string url = "asset/texture/default/" + name;
        std::error_code not_there;
        return std::filesystem::exists(assets.root() / url, not_there) ? url : "";
    };
    auto textures = std::make_shared<MaterialRes>();
    textures->m_base_colour_texture_file = if_there("albedo.jpg");
    textures->m_metallic_roughness_texture_file = if_there("mr.jpg");
    textures->m_normal_texture_file = if_there("normal.jpg");
    return textures;
}

const MaterialRes* load_texture_urls(AssetManager& assets, const std::string& url) {
    return url.empty()
               ? assets.cached<MaterialRes>(url, [&] { return find_default_textures(assets); })
               : assets.load<MaterialRes>(url);
}

MaterialAsset load_textures(AssetManager& assets, const MaterialRes& urls) {
    const auto load = [&](const std::string& url, const ImageAsset* MaterialAsset::* map) {
        if (url.empty()) {
            return neutral_material().*map;
        }
        const ImageAsset* image = load_image(assets, url);
        return image != nullptr ? image : stand_in_material().*map;
    };
    return {load(urls.m_base_colour_texture_file, &MaterialAsset::base_colour),
            load(urls.m_metallic_roughness_texture_file, &MaterialAsset::metallic_roughness),
            load(urls.m_normal_texture_file, &MaterialAsset::normal),
            load(urls.m_occlusion_texture_file, &MaterialAsset::occlusion),
            load(urls.m_emissive_texture_file, &MaterialAsset::emissive)};
}

} // namespace

const MaterialAsset& load_material(AssetManager& assets, const std::string& url) {
    const auto* material = assets.cached<MaterialAsset>(url, [&] {
        const MaterialRes* urls = load_texture_urls(assets, url);
        return urls != nullptr ? std::make_shared<MaterialAsset>(load_textures(assets, *urls))
                               : nullptr;
    });
    return material != nullptr ? *material : stand_in_material();
}

void check_material(AssetManager& assets, const std::string& url) {
    const MaterialRes* urls = load_texture_urls(assets, url);
    if (urls == nullptr) {
        return;
    }
    for (const std::string* texture :
         {&urls->m_base_colour_texture_file, &urls->m_metallic_roughness_texture_file,
          &urls->m_normal_texture_file, &urls->m_occlusion_texture_file,
          &urls->m_emissive_texture_file}) {
        if (!texture->empty()) {
            check_image(assets, *texture);
        }
    }
}

const MaterialAsset& stand_in_material() {
    static const ImageAsset chequers = paint_image(64, [](const glm::vec2& place) {
        const glm::ivec2 square(place * 4.0F);
        return (square.x + square.y) % 2 == 0 ? glm::vec4(1, 0, 1, 1) : glm::vec4(0.3, 0, 0.3, 1);
    });
    static const MaterialAsset material = [] {
        MaterialAsset chequered = neutral_material();
        chequered.base_colour = &chequers;
        return chequered;
    }();
    return material;
}

} // namespace sandbox
