#pragma once

#include "core/matrix.hpp"
#include "core/transform.hpp"

#include <reflgen/annotations.hpp>

#include <string>
#include <vector>

namespace sandbox {

STRUCT(RawBone) {
    std::string m_name;
    int m_index = 0;
    /// Relative to the parent.
    Transform m_binding_pose;
    /// The inverse of the bind pose's matrix in model space.
    Matrix4x4 m_tpose_matrix;
    /// The bone has no parent unless this is less than its own index.
    int m_parent_index = 0;
};

/// A *.skeleton.json file.
STRUCT(SkeletonData) {
    std::vector<RawBone> m_bones_map;
    /// Whether each bone's index is its position in the list.
    bool m_is_flat = false;
    int m_root_index = 0;
    /// Whether parents come before their children.
    bool m_in_topological_order = false;
};

/// A *.skeleton_map.json file.
STRUCT(AnimSkelMap) {
    /// For each channel of a clip, the bone that it drives.
    std::vector<int> m_convert;
};

/// A *.skeleton_mask.json file.
STRUCT(BoneBlendMask) {
    std::string m_skeleton_file_path;
    /// 0 or 1 for each bone.
    std::vector<int> m_enabled;
};

} // namespace sandbox
