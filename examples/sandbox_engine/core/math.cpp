#include "core/math.hpp"

namespace sandbox {

glm::mat4 to_glm(const Matrix4x4& m) {
    // glm takes columns.
    return {m.v0, m.v4, m.v8,  m.v12, m.v1, m.v5, m.v9,  m.v13,
            m.v2, m.v6, m.v10, m.v14, m.v3, m.v7, m.v11, m.v15};
}

glm::mat4 Pose::matrix() const {
    const glm::mat3 turn = glm::mat3_cast(rotation);
    return {glm::vec4(turn[0] * scale.x, 0), glm::vec4(turn[1] * scale.y, 0),
            glm::vec4(turn[2] * scale.z, 0), glm::vec4(position, 1)};
}

Pose Pose::within(const Pose& parent) const {
    return {parent.position + parent.rotation * (parent.scale * position),
            parent.rotation * rotation, parent.scale * scale};
}

Pose Pose::relative_to(const Pose& parent) const {
    const glm::quat back = glm::conjugate(parent.rotation);
    const glm::vec3 size =
        glm::mix(parent.scale, glm::vec3(1), glm::equal(parent.scale, glm::vec3(0)));
    return {back * (position - parent.position) / size, back * rotation, scale / size};
}

} // namespace sandbox
