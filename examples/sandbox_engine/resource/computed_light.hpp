// What takes the place of the environment's images where a root has none.
#pragma once

#include "resource/environment_asset.hpp"

namespace sandbox {

/// The images of a CubeMap.
using CubeImages = std::array<ImageAsset, 6>;

/// A clear sky over grey ground.
CubeImages compute_daylight();

/// For each direction, the light that a white, matte surface that faces it gives back.
CubeImages compute_irradiance(const CubeMap& sky);

/// The split-sum table for GGX. See GlobalRenderingRes.
ImageAsset compute_brdf_table();

} // namespace sandbox
