#include "function/transform/transforms.hpp"

#include "function/framework/world.hpp"

namespace sandbox {
namespace {

void publish_transforms(World& world, float /*seconds*/) {
    Entities& entities = world.entities();
    entities.each<const TransformComponent>([&](Entity entity, const TransformComponent& written) {
        entities.add<Pose>(entity) = to_glm(written.m_transform);
    });
}

} // namespace

Pose pose_of(GameObject object) {
    if (const Pose* published =
            object ? object.world().entities().find<Pose>(object.entity()) : nullptr) {
        return *published;
    }
    const auto* written = object.tryGetComponentConst<TransformComponent>();
    return written != nullptr ? to_glm(written->m_transform) : Pose();
}

void add_transform_module(World& world) {
    world.add_system({TickGroup::PostPhysics, publish_transforms, true});
}

} // namespace sandbox
