#pragma once

#include "core/quaternion.hpp"
#include "core/vector.hpp"

#include <reflgen/annotations.hpp>

#include <string>
#include <vector>

namespace sandbox {

/// One bone's keys, one for each frame, as changes to its bind pose. The lists may end early.
STRUCT(AnimationChannel) {
    std::string m_name;
    std::vector<Vector3> m_position_keys;
    std::vector<Quaternion> m_rotation_keys;
    std::vector<Vector3> m_scaling_keys;
};

/// Frames are evenly spaced. Whoever plays the clip gives it its length.
STRUCT(AnimationClip) {
    int m_total_frame = 0;
    int m_node_count = 0;
    std::vector<AnimationChannel> m_node_channels;
};

STRUCT(AnimNodeMap) {
    /// The channels' names.
    std::vector<std::string> m_convert;
};

/// A *.animation_clip.json file.
STRUCT(AnimationAsset) {
    AnimNodeMap m_node_map;
    AnimationClip m_clip_data;
    /// Where the skeleton was when the clip was exported. Not to be opened.
    std::string m_skeleton_file_path;
};

} // namespace sandbox
