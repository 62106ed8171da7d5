// Asks the physics where a player can go.
#pragma once

#include "core/math.hpp"
#include "function/framework/game_object.hpp"

#include <optional>
#include <random>
#include <vector>

namespace sandbox {

/// Where a straight walk over `way` ends, unless a wall or a drop is in it. It passes through the
/// walker's own body.
std::optional<glm::vec3> walk_from(World& world, GameObject walker, const glm::vec3& start,
                                   const glm::vec2& way);

/// Up to `count` places, well apart, that such walks join to the ground under `start`.
std::vector<glm::vec3> scatter_places(World& world, GameObject walker, const glm::vec3& start,
                                      std::size_t count, std::mt19937& random);

} // namespace sandbox
