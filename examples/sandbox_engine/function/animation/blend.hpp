// Plays a BlendState. Scripts may change one at any tick, so it is checked at each use.
#pragma once

#include "function/animation/clip_asset.hpp"

#include <span>

namespace sandbox {

/// A clip that has a share in the pose.
struct Layer {
    const ClipAsset* clip;
    float phase;
    /// More than 0.
    float weight;
};

void advance_phases(GameObject object, BlendState& state, float seconds);

std::vector<Layer> load_layers(GameObject object, const SkeletonAsset& skeleton,
                               const BlendState& state);

/// Brings its skeleton and clips into the cache, on any thread.
void preload_animation(AssetManager& assets, const AnimationComponentRes& animation);

/// The change to a bone's bind pose: the weighted mean of the layers that move it.
Pose blend_layers(std::span<const Layer> layers, std::size_t bone);

} // namespace sandbox
