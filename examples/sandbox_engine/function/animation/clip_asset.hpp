#pragma once

#include "function/animation/skeleton_asset.hpp"
#include "resource/animation_clip.hpp"
#include "resource/asset_manager.hpp"

namespace sandbox {

/// A clip, fitted to a skeleton by its map and its mask.
struct ClipAsset {
    int frames;
    /// For each bone. Null for one that the clip leaves alone.
    std::vector<const AnimationChannel*> channels;

    /// The change to the bone's bind pose, at a phase from 0 to 1. The bone must have a channel.
    [[nodiscard]] Pose sample(std::size_t bone, float phase) const;
};

/// Null if the clip or its map is missing or broken, which draws one warning. With no map, names
/// match channels to bones. With no mask, all bones move.
const ClipAsset* load_clip(AssetManager& assets, const SkeletonAsset& skeleton,
                           const std::string& clip_url, const std::string& map_url,
                           const std::string& mask_url);

} // namespace sandbox
