#include "function/transform/transforms.hpp"

#include "function/framework/hierarchy.hpp"
#include "function/framework/world.hpp"

namespace sandbox {
namespace {

Pose local_pose_of(GameObject object) {
    const auto* written = object.tryGetComponentConst<TransformComponent>();
    return written != nullptr ? to_glm(written->m_transform) : Pose();
}

/// Lets `write` copy a part of the pose, once that is relative to the object's parent.
template <class Write> void write_transform(GameObject object, const Pose& pose, Write write) {
    if (auto* placed = object.tryGetComponent<TransformComponent>()) {
        const GameObject parent = parent_of(object);
        write(placed->m_transform, parent ? pose.relative_to(current_pose_of(parent)) : pose);
    }
}

void publish_below(World& world, Entity root) {
    Entities& entities = world.entities();
    std::vector<std::pair<Entity, Pose>> parents{{root, local_pose_of({world, root})}};
    while (!parents.empty()) {
        const auto [parent, pose] = parents.back();
        parents.pop_back();
        for (const Entity child : entities.find<Family>(parent)->children) {
            entities.add<Pose>(child) =
                parents.emplace_back(child, local_pose_of({world, child}).within(pose)).second;
        }
    }
}

} // namespace

Pose pose_of(GameObject object) {
    const Pose* published = object ? object.world().entities().find<Pose>(object) : nullptr;
    return published != nullptr ? *published : current_pose_of(object);
}

Pose current_pose_of(GameObject object) {
    std::vector<Pose> below;
    for (; parent_of(object); object = parent_of(object)) {
        below.push_back(local_pose_of(object));
    }
    // From the top down, which rounds as publishing does.
    Pose pose = local_pose_of(object);
    for (; !below.empty(); below.pop_back()) {
        pose = below.back().within(pose);
    }
    return pose;
}

Transform current_transform_of(GameObject object) {
    const auto* placed = object.tryGetComponentConst<TransformComponent>();
    return placed != nullptr && !parent_of(object) ? placed->m_transform
                                                   : from_glm(current_pose_of(object));
}

void set_world_position(GameObject object, const glm::vec3& position) {
    write_transform(object, {.position = position}, [](Transform& own, const Pose& local) {
        own.m_position = from_glm(local.position);
    });
}

void set_world_rotation(GameObject object, const glm::quat& rotation) {
    write_transform(object, {.rotation = rotation}, [](Transform& own, const Pose& local) {
        own.m_rotation = from_glm(local.rotation);
    });
}

void set_world_scale(GameObject object, const glm::vec3& scale) {
    write_transform(object, {.scale = scale},
                    [](Transform& own, const Pose& local) { own.m_scale = from_glm(local.scale); });
}

reflgen::Result<void> reparent(GameObject object, GameObject parent) {
    if (!object) {
        return reflgen::Error("the object is gone");
    }
    // NOLINTNEXTLINE(readability-suspicious-call-argument): the parent must not lie below it.
    if (lies_within(parent, object)) {
        return reflgen::Error(about(object.name(), "it cannot be its own ancestor"));
    }
    const Pose before = current_pose_of(object);
    set_parent_id(object, parent.id());
    const Pose after = current_pose_of(object);
    // Only what has changed, so that no number is rounded for nothing.
    if (after.position != before.position) {
        set_world_position(object, before.position);
    }
    if (after.rotation != before.rotation) {
        set_world_rotation(object, before.rotation);
    }
    if (after.scale != before.scale) {
        set_world_scale(object, before.scale);
    }
    return {};
}

void publish_transforms(World& world) {
    Entities& entities = world.entities();
    entities.each<const TransformComponent>([&](Entity entity, const TransformComponent& written) {
        entities.add<Pose>(entity) = to_glm(written.m_transform);
    });
    entities.each<const Family>([&](Entity entity, const Family& family) {
        if (!entities.is_alive(family.parent)) {
            entities.add<Pose>(entity) = local_pose_of({world, entity});
            publish_below(world, entity);
        }
    });
}

void add_transform_module(World& world) {
    world.add_system({TickGroup::PostPhysics,
                      [](World& ticking, float /*seconds*/) { publish_transforms(ticking); },
                      true});
}

} // namespace sandbox
