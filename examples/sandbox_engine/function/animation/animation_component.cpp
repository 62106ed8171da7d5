#include "function/animation/animation_component.hpp"

#include "function/animation/blend.hpp"
#include "function/animation/skeleton_asset.hpp"
#include "function/framework/world.hpp"

namespace sandbox {

void AnimationComponent::postLoadResource(GameObject self) const {
    if (const SkeletonAsset* skeleton = load_skeleton_of(self, m_animation_res)) {
        load_layers(self, *skeleton, m_animation_res.m_blend_state);
    }
}

void AnimationComponent::tick(GameObject self, float seconds) {
    advance_phases(self, m_animation_res.m_blend_state, seconds);
}

} // namespace sandbox
