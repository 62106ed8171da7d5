#include "function/render/scene/draw_lists.hpp"

#include <limits>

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
    fill_visible(snapshot, view);
    fill_casters(snapshot, view, cascades);
    instance_count = visible.lay_out(0);
    for (DrawList& list : casters) {
        instance_count = list.lay_out(instance_count);
    }
}

void DrawLists::fill_visible(const RenderSnapshot& snapshot, const Frustum& view) {
    visible.clear();
    m_spheres.resize(snapshot.meshes.size());
    m_floor = std::numeric_limits<float>::infinity();
    for (std::uint32_t index = 0; index < snapshot.meshes.size(); ++index) {
        const MeshInstance& instance = snapshot.meshes[index];
        m_spheres[index] = bounding_sphere(instance, snapshot.joints);
        if (view.may_touch(m_spheres[index])) {
            const bool is_mirrored = glm::determinant(glm::mat3(instance.to_world)) < 0;
            visible.add({instance.mesh, instance.material, instance.joint_count > 0, is_mirrored},
                        index);
            m_floor = std::min(m_floor, m_spheres[index].lowest_z);
        }
    }
}

void DrawLists::fill_casters(const RenderSnapshot& snapshot, const Frustum& view,
                             const Cascades& cascades) {
    std::vector<Frustum> reaches;
    for (std::size_t cascade = 0; cascade < cascade_count; ++cascade) {
        reaches.emplace_back(cascades[cascade].world_to_clip);
        casters[cascade].clear();
    }
    const glm::vec3 sun = snapshot.environment->towards_sun;
    const float blur = 3 * cascades.back().texel_size;

    for (std::uint32_t index = 0; index < snapshot.meshes.size(); ++index) {
        BoundingSphere sphere = m_spheres[index];
        sphere.radius += blur;
        // The shadow of a sun that is not above the horizon never reaches the floor.
        constexpr float endless = 1e6F;
        const float drop = std::max(sphere.centre.z + sphere.radius - m_floor, 0.0F);
        if (!view.may_touch(sphere, -sun * (sun.z > 1e-3F ? drop / sun.z : endless))) {
            continue;
        }
        const MeshInstance& instance = snapshot.meshes[index];
        for (std::size_t cascade = 0; cascade < cascade_count; ++cascade) {
            if (reaches[cascade].may_touch(m_spheres[index])) {
                casters[cascade].add(
                    {.mesh = instance.mesh, .is_skinned = instance.joint_count > 0}, index);
            }
        }
    }
}

} // namespace sandbox::render
