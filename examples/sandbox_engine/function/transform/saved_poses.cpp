#include "function/transform/saved_poses.hpp"

#include "function/framework/world.hpp"
#include "function/transform/transforms.hpp"

namespace sandbox::saved {

void Poses::capture(World& world) {
    world.entities().each<const Pose>([&](Entity entity, const Pose& published) {
        if (published != current_pose_of({world, entity})) {
            m_published.emplace_back(entity, from_glm(published));
        }
    });
}

void Poses::restore(World& world) const {
    publish_transforms(world);
    for (const auto& [entity, transform] : m_published) {
        if (auto* published = world.entities().find<Pose>(entity)) {
            *published = to_glm(transform);
            // Normalizing it again could change the last bit.
            const auto& [w, x, y, z] = transform.m_rotation;
            published->rotation = {w, x, y, z};
        }
    }
}

} // namespace sandbox::saved
