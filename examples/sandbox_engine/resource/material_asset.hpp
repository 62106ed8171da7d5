#pragma once

#include "resource/image_asset.hpp"

#include <string>

namespace sandbox {

/// No image is null: a map that the file leaves out is one neutral pixel. See MaterialRes.
struct MaterialAsset {
    const ImageAsset* base_colour;
    const ImageAsset* metallic_roughness;
    const ImageAsset* normal;
    const ImageAsset* occlusion;
    const ImageAsset* emissive;
};

/// An empty URL is the default material. A bad one draws one warning, and gives the stand-in.
const MaterialAsset& load_material(AssetManager& assets, const std::string& url);

/// Warns of the files that the material lacks, and decodes none.
void check_material(AssetManager& assets, const std::string& url);

/// A pattern that nobody takes for art.
const MaterialAsset& stand_in_material();

} // namespace sandbox
