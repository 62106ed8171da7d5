#include "function/render/scene/draw_lists.hpp"

#include "function/render/scene/culling.hpp"

namespace sandbox::render {

std::size_t DrawList::Hash::operator()(const BatchKey& key) const noexcept {
    const std::hash<const void*> hash;
    return hash(key.mesh) * 31 + hash(key.material) + (key.is_skinned ? 2 : 0) +
           (key.is_mirrored ? 1 : 0);
}

void DrawList::clear() {
    for (Batch& batch : m_batches) {
        batch.members.clear();
    }
}

void DrawList::add(const BatchKey& key, std::uint32_t member) {
    const auto [entry, is_new] = m_index.try_emplace(key, m_batches.size());
    if (is_new) {
        m_batches.push_back({key, {}});
    }
    m_batches[entry->second].members.push_back(member);
}

std::uint32_t DrawList::lay_out(std::uint32_t first_instance) {
    for (Batch& batch : m_batches) {
        batch.first_instance = first_instance;
        first_instance += static_cast<std::uint32_t>(batch.members.size());
    }
    return first_instance;
}

void DrawLists::fill(const RenderSnapshot& snapshot, const Camera& camera,
                     const Cascades& cascades) {
    const Frustum view(camera.world_to_clip);
    visible.clear();
    std::vector<Frustum> shadowed;
    for (std::size_t cascade = 0; cascade < cascade_count; ++cascade) {
        shadowed.emplace_back(cascades[cascade].world_to_clip);
        casters[cascade].clear();
    }

    for (std::uint32_t index = 0; index < snapshot.meshes.size(); ++index) {
        const MeshInstance& instance = snapshot.meshes[index];
        const BoundingSphere sphere = bounding_sphere(instance, snapshot.joints);
        const bool is_skinned = instance.joint_count > 0;
        if (view.may_touch(sphere)) {
            const bool is_mirrored = glm::determinant(glm::mat3(instance.to_world)) < 0;
            visible.add({instance.mesh, instance.material, is_skinned, is_mirrored}, index);
        }
        for (std::size_t cascade = 0; cascade < cascade_count; ++cascade) {
            if (shadowed[cascade].may_touch(sphere)) {
                casters[cascade].add({.mesh = instance.mesh, .is_skinned = is_skinned}, index);
            }
        }
    }

    instance_count = visible.lay_out(0);
    for (DrawList& list : casters) {
        instance_count = list.lay_out(instance_count);
    }
}

} // namespace sandbox::render
