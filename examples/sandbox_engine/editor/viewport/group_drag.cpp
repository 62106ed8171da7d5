#include "editor/viewport/group_drag.hpp"

#include "function/framework/hierarchy.hpp"
#include "function/transform/transforms.hpp"

#include <reflgen/compare.hpp>

#include <set>

namespace sandbox::viewport {

std::optional<Transform> world_transform_of(GameObject object) {
    if (object.tryGetComponentConst<TransformComponent>() == nullptr) {
        return std::nullopt;
    }
    return current_transform_of(object);
}

GroupDrag::GroupDrag(std::span<const GameObject> selection)
    : m_start(world_transform_of(selection.back()).value_or(Transform())),
      m_handled(selection.back()) {
    std::set<std::uint32_t> placed;
    for (const GameObject& object : selection) {
        if (world_transform_of(object)) {
            placed.insert(object.entity().index);
        }
    }
    for (const GameObject& object : selection) {
        GameObject above = parent_of(object);
        while (above && !placed.contains(above.entity().index)) {
            above = parent_of(above);
        }
        if (const auto* own = object.tryGetComponentConst<TransformComponent>();
            own != nullptr && !above) {
            m_members.push_back({object, own->m_transform, current_pose_of(object)});
        }
    }
}

void GroupDrag::move_to(const Transform& dragged) const {
    const Pose from = to_glm(m_start);
    const Pose to = to_glm(dragged);
    const bool turns = !reflgen::equal(dragged.m_rotation, m_start.m_rotation);
    const glm::quat turn = to.rotation * glm::conjugate(from.rotation);
    for (const auto& [object, local, start] : m_members) {
        auto* placed = object.tryGetComponent<TransformComponent>();
        if (placed == nullptr) {
            continue;
        }
        placed->m_transform = local;
        const bool is_handled = object == m_handled;
        if (turns) {
            set_world_rotation(object, is_handled ? to.rotation : turn * start.rotation);
        }
        if (turns && !is_handled) {
            set_world_position(object, to.position + turn * (start.position - from.position));
        } else if (to.position != from.position) {
            set_world_position(object, is_handled ? to.position
                                                  : start.position + (to.position - from.position));
        }
        if (to.scale != from.scale) {
            const glm::vec3 factors =
                Pose{.scale = to.scale}.relative_to({.scale = from.scale}).scale;
            set_world_scale(object, is_handled ? to.scale : start.scale * factors);
        }
    }
}

} // namespace sandbox::viewport
