#pragma once

#include <reflgen/annotations.hpp>
#include <reflgen/value.hpp>

#include <string>
#include <vector>

namespace sandbox {

/// The clips that are playing. Each list has an entry for each clip.
STRUCT(BlendState) {
    int m_clip_count = 0;
    std::vector<std::string> m_blend_clip_file_path;
    /// In seconds per loop.
    std::vector<float> m_blend_clip_file_length;
    std::vector<std::string> m_blend_anim_skel_map_path;
    std::vector<float> m_blend_weight;
    std::vector<std::string> m_blend_mask_file_path;
    /// The phase, from 0 to 1.
    std::vector<float> m_blend_ratio;
    reflgen::Extra m_extra{};
};

STRUCT(AnimationComponentRes) {
    std::string m_skeleton_file_path;
    BlendState m_blend_state;
    /// Kept for the files' sake: the phase is in the blend state.
    float m_frame_position = 0;
    reflgen::Extra m_extra{};
};

} // namespace sandbox
