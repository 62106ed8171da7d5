// Files hold our plain structs, and code computes with glm.
#pragma once

#include "core/color.hpp"
#include "core/matrix.hpp"
#include "core/transform.hpp"

#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x4.hpp>

namespace sandbox {

/// The world is right-handed. A character faces its local -Y, and its left is +X.
inline const glm::vec3 world_up{0, 0, 1};

inline glm::vec2 to_glm(const Vector2& v) { return {v.x, v.y}; }
inline glm::vec3 to_glm(const Vector3& v) { return {v.x, v.y, v.z}; }
inline glm::vec4 to_glm(const Vector4& v) { return {v.x, v.y, v.z, v.w}; }
inline glm::vec3 to_glm(const Color& c) { return {c.r, c.g, c.b}; }
/// Normalized, since people type these.
inline glm::quat to_glm(const Quaternion& q) {
    return glm::normalize(glm::quat(q.w, q.x, q.y, q.z));
}
glm::mat4 to_glm(const Matrix4x4& m);

inline Vector3 from_glm(const glm::vec3& v) { return {v.x, v.y, v.z}; }
inline Quaternion from_glm(const glm::quat& q) { return {q.w, q.x, q.y, q.z}; }

/// A Transform to compute with.
struct Pose {
    glm::vec3 position{0};
    glm::quat rotation{1, 0, 0, 0};
    glm::vec3 scale{1};

    [[nodiscard]] glm::mat4 matrix() const;
    /// Of a child that has this pose in its parent. Scales multiply by axis, so nothing is sheared.
    [[nodiscard]] Pose within(const Pose& parent) const;
    /// The inverse of `within`. Along an axis on which the parent is flat, it changes nothing.
    [[nodiscard]] Pose relative_to(const Pose& parent) const;

    bool operator==(const Pose&) const = default;
};

inline Pose to_glm(const Transform& t) {
    return {to_glm(t.m_position), to_glm(t.m_rotation), to_glm(t.m_scale)};
}

inline Transform from_glm(const Pose& pose) {
    return {from_glm(pose.position), from_glm(pose.scale), from_glm(pose.rotation)};
}

/// A box along the axes.
struct Bounds {
    glm::vec3 min{0};
    glm::vec3 max{0};
};

} // namespace sandbox
