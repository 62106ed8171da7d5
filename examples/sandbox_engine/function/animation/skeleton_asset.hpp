#pragma once

#include "core/math.hpp"
#include "function/framework/game_object.hpp"
#include "resource/animation.hpp"

#include <optional>
#include <string>
#include <vector>

namespace sandbox {

class AssetManager;

/// A skeleton that has been checked. Parents come before their children.
struct SkeletonAsset {
    struct Joint {
        std::string name;
        std::optional<std::size_t> parent;
        /// Relative to the parent.
        Pose bind;
        glm::mat4 inverse_bind;
    };

    std::string url;
    std::vector<Joint> joints;
};

/// Null if it is missing or broken, which draws one warning.
const SkeletonAsset* load_skeleton(AssetManager& assets, const std::string& url);
const SkeletonAsset* load_skeleton_of(GameObject object, const AnimationComponentRes& animation);

} // namespace sandbox
