#pragma once

#include "core/math.hpp"
#include "function/framework/game_object.hpp"

#include <span>
#include <vector>

namespace sandbox::viewport {

/// Empty if the object is gone or has no place. It is in the world, and unlike pose_of it is not a
/// tick behind an edit.
std::optional<Transform> world_transform_of(GameObject object);

/// Makes the selected objects follow the handles, which are on the last of them.
class GroupDrag {
public:
    explicit GroupDrag(std::span<const GameObject> selection);

    /// They move and turn as one about that object, and each scales about its own origin. Only what
    /// differs from the start is written.
    void move_to(const Transform& dragged) const;

private:
    struct Member {
        GameObject object;
        Transform local;
        Pose in_world;
    };

    Transform m_start;
    GameObject m_handled;
    /// Without those that move with a selected ancestor.
    std::vector<Member> m_members;
};

} // namespace sandbox::viewport
