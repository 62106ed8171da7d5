// Finds objects by what is drawn for them.
#pragma once

#include "editor/viewport/lens.hpp"
#include "function/framework/game_object.hpp"

#include <vector>

namespace sandbox::viewport {

struct Surface {
    GameObject object;
    float distance;
};

/// The nearest triangle that faces the ray, with skinned meshes as they are posed.
std::optional<Surface> cast_ray(World& world, const Ray& ray);

/// Bits 0 to 2 of the number choose the far side along X, Y and Z.
inline glm::vec3 corner_of(const Bounds& bounds, unsigned number) {
    return glm::mix(bounds.min, bounds.max, glm::bvec3(number & 1U, number & 2U, number & 4U));
}

/// Of its meshes, before its own transform. Empty if it has none.
std::optional<Bounds> local_bounds_of(GameObject object);

/// Stands for an object that has a place and no mesh.
struct Marker {
    GameObject object;
    glm::vec2 pixel;
    float depth;
};

inline constexpr std::size_t max_markers = 256;

/// The nearest of those in view, nearest first. Nothing hides them.
std::vector<Marker> markers_in_view(World& world, const Lens& lens);

/// A marker within `reach` of the pixel, or else the mesh there. It tests false if there is
/// neither.
GameObject object_at(World& world, const Lens& lens, const glm::vec2& pixel, float reach);

} // namespace sandbox::viewport
