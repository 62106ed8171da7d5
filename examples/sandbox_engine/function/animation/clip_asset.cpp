#include "function/animation/clip_asset.hpp"

#include "core/log.hpp"
#include "resource/skeleton.hpp"

#include <algorithm>
#include <cmath>

namespace sandbox {
namespace {

glm::vec3 between_keys(const glm::vec3& from, const glm::vec3& to, float share) {
    return glm::mix(from, to, share);
}

glm::quat between_keys(const glm::quat& from, const glm::quat& to, float share) {
    return glm::normalize(from * (1 - share) + to * (glm::dot(from, to) < 0 ? -share : share));
}

/// A list that ends early holds its last key.
template <class Key, class Value>
Value sample_keys(const std::vector<Key>& keys, float frame, const Value& unchanged) {
    if (keys.empty()) {
        return unchanged;
    }
    const auto key = [&](std::size_t index) {
        return to_glm(keys[std::min(index, keys.size() - 1)]);
    };
    const auto before = static_cast<std::size_t>(frame);
    return between_keys(key(before), key(before + 1), glm::fract(frame));
}

bool has_finite_keys(const AnimationChannel& channel) {
    const auto is_finite = [](const auto& key) { return std::isfinite(glm::length(to_glm(key))); };
    return std::ranges::all_of(channel.m_position_keys, is_finite) &&
           std::ranges::all_of(channel.m_rotation_keys, is_finite) &&
           std::ranges::all_of(channel.m_scaling_keys, is_finite);
}

void fit_by_names(ClipAsset& clip, const AnimationClip& data, const SkeletonAsset& skeleton) {
    for (std::size_t bone = 0; bone < clip.channels.size(); ++bone) {
        const auto found = std::ranges::find(data.m_node_channels, skeleton.joints[bone].name,
                                             &AnimationChannel::m_name);
        clip.channels[bone] = found != data.m_node_channels.end() ? &*found : nullptr;
    }
}

bool fit_by_map(ClipAsset& clip, const AnimationClip& data, AssetManager& assets,
                const std::string& url) {
    const auto* map = assets.load<AnimSkelMap>(url);
    if (map == nullptr) {
        return false;
    }
    for (std::size_t index = 0; index < data.m_node_channels.size(); ++index) {
        if (index >= map->m_convert.size() ||
            static_cast<std::size_t>(map->m_convert[index]) >= clip.channels.size()) {
            log::warn(url + ": convert: it gives channel " + std::to_string(index) +
                      " none of the skeleton's " + std::to_string(clip.channels.size()) + " bones");
            return false;
        }
        clip.channels[static_cast<std::size_t>(map->m_convert[index])] =
            &data.m_node_channels[index];
    }
    return true;
}

void apply_mask(ClipAsset& clip, AssetManager& assets, const std::string& url) {
    const auto* mask = url.empty() ? nullptr : assets.load<BoneBlendMask>(url);
    if (mask == nullptr) {
        return;
    }
    if (mask->m_enabled.size() < clip.channels.size()) {
        log::warn(url + ": enabled: it is shorter than the skeleton; the other bones move");
    }
    for (std::size_t bone = 0; bone < std::min(mask->m_enabled.size(), clip.channels.size());
         ++bone) {
        if (mask->m_enabled[bone] == 0) {
            clip.channels[bone] = nullptr;
        }
    }
}

const AnimationClip* load_clip_data(AssetManager& assets, const std::string& url) {
    const auto* file = assets.load<AnimationAsset>(url);
    if (file == nullptr) {
        return nullptr;
    }
    const AnimationClip& data = file->m_clip_data;
    if (data.m_total_frame < 1 || !std::ranges::all_of(data.m_node_channels, has_finite_keys)) {
        log::warn(url + ": a clip needs a total_frame of 1 or more, and keys that are finite");
        return nullptr;
    }
    return &data;
}

} // namespace

Pose ClipAsset::sample(std::size_t bone, float phase) const {
    const AnimationChannel& channel = *channels[bone];
    const float frame = phase * static_cast<float>(frames - 1);
    const Pose unchanged;
    return {sample_keys(channel.m_position_keys, frame, unchanged.position),
            sample_keys(channel.m_rotation_keys, frame, unchanged.rotation),
            sample_keys(channel.m_scaling_keys, frame, unchanged.scale)};
}

const ClipAsset* load_clip(AssetManager& assets, const SkeletonAsset& skeleton,
                           const std::string& clip_url, const std::string& map_url,
                           const std::string& mask_url) {
    const std::string key = skeleton.url + '\0' + clip_url + '\0' + map_url + '\0' + mask_url;
    return assets.cached<ClipAsset>(key, [&]() -> std::shared_ptr<ClipAsset> {
        const AnimationClip* data = load_clip_data(assets, clip_url);
        if (data == nullptr) {
            return nullptr;
        }
        ClipAsset clip{data->m_total_frame, {}};
        clip.channels.resize(skeleton.joints.size());
        if (map_url.empty()) {
            fit_by_names(clip, *data, skeleton);
        } else if (!fit_by_map(clip, *data, assets, map_url)) {
            return nullptr;
        }
        apply_mask(clip, assets, mask_url);
        return std::make_shared<ClipAsset>(std::move(clip));
    });
}

} // namespace sandbox
