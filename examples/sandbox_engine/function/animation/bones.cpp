#include "function/animation/bones.hpp"

#include "function/animation/animation_component.hpp"
#include "function/animation/blend.hpp"
#include "function/framework/world.hpp"

namespace sandbox {

std::vector<Bone> pose_bones(GameObject object) {
    const auto* component = object.tryGetComponentConst<AnimationComponent>();
    const SkeletonAsset* skeleton =
        component != nullptr ? load_skeleton_of(object, component->m_animation_res) : nullptr;
    if (skeleton == nullptr) {
        return {};
    }
    const std::vector<Layer> layers =
        object.world().is_editor_mode()
            ? std::vector<Layer>()
            : load_layers(object, *skeleton, component->m_animation_res.m_blend_state);
    std::vector<Bone> bones;
    bones.reserve(skeleton->joints.size());
    for (const SkeletonAsset::Joint& joint : skeleton->joints) {
        const Pose key = blend_layers(layers, bones.size());
        const Pose parent = joint.parent ? bones[*joint.parent].pose : Pose();
        const glm::vec3 offset = parent.scale * (joint.bind.position + key.position);
        const Pose pose{parent.position + parent.rotation * offset,
                        parent.rotation * joint.bind.rotation * key.rotation,
                        parent.scale * joint.bind.scale * key.scale};
        bones.push_back({joint.parent, pose, pose.matrix() * joint.inverse_bind});
    }
    return bones;
}

} // namespace sandbox
