#include "function/render/scene/draw_lists.hpp"

#include <algorithm>
#include <limits>

namespace sandbox::render {

std::size_t DrawList::Hash::operator()(const BatchKey& key) const noexcept {
    const std::hash<const void*> hash;
    return hash(key.mesh) * 31 + hash(key.material) + (key.is_skinned ? 2 : 0) +
           (key.is_mirrored ? 1 : 0);
}

void DrawList::clear() {
    for (Batch& batch : m_batches) {
        for (Batch::Level& level : batch.levels) {
            level.members.clear();
        }
    }
}

void DrawList::add(const BatchKey& key, std::uint32_t member, float pixel) {
    const std::vector<CoarseMesh>& coarser = key.mesh->coarser;
    const auto [entry, is_new] = m_index.try_emplace(key, m_batches.size());
    if (is_new) {
        std::vector<Batch::Level> levels{{static_cast<std::uint32_t>(key.mesh->indices.size())}};
        for (const CoarseMesh& coarse : coarser) {
            levels.push_back({static_cast<std::uint32_t>(coarse.indices.size())});
        }
        m_batches.push_back({key, std::move(levels)});
    }
    const auto level = std::ranges::count_if(
        coarser, [&](const CoarseMesh& coarse) { return coarse.least_pixel <= pixel; });
    m_batches[entry->second].levels[static_cast<std::size_t>(level)].members.push_back(member);
}

void DrawList::lay_out(DrawTotals& totals) {
    for (Batch& batch : m_batches) {
        batch.first_instance = totals.instances;
        batch.first_draw = totals.draws;
        for (const Batch::Level& level : batch.levels) {
            totals.instances += static_cast<std::uint32_t>(level.members.size());
            totals.draws += level.members.empty() ? 0U : 1U;
        }
        batch.draw_count = totals.draws - batch.first_draw;
    }
}

void DrawLists::fill(const RenderSnapshot& snapshot, const Camera& camera,
                     const Cascades& cascades) {
    const Frustum view(camera.world_to_clip);
    fill_visible(snapshot, camera, view);
    fill_casters(snapshot, view, cascades);
    totals = {};
    visible.lay_out(totals);
    for (DrawList& list : casters) {
        list.lay_out(totals);
    }
}

void DrawLists::fill_visible(const RenderSnapshot& snapshot, const Camera& camera,
                             const Frustum& view) {
    visible.clear();
    m_spheres.resize(snapshot.meshes.size());
    m_floor = std::numeric_limits<float>::infinity();
    for (std::uint32_t index = 0; index < snapshot.meshes.size(); ++index) {
        const MeshInstance& instance = snapshot.meshes[index];
        const BoundingSphere& sphere = m_spheres[index] =
            bounding_sphere(instance, snapshot.joints);
        if (view.may_touch(sphere)) {
            const bool is_mirrored = glm::determinant(glm::mat3(instance.to_world)) < 0;
            const float nearest =
                glm::dot(sphere.centre - camera.eye, camera.forward) - sphere.radius;
            visible.add({instance.mesh, instance.material, instance.joint_count > 0, is_mirrored},
                        index, nearest * camera.pixel_size / sphere.scale);
            m_floor = std::min(m_floor, sphere.lowest_z);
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
                // Within half a texel, a surface does not fall into its own shadow.
                casters[cascade].add(
                    {.mesh = instance.mesh, .is_skinned = instance.joint_count > 0}, index,
                    cascades[cascade].texel_size / 2 / sphere.scale);
            }
        }
    }
}

} // namespace sandbox::render
