#pragma once

#include "function/framework/world.hpp"

namespace sandbox {

/// Puts the environment and each object's meshes in the snapshot.
void add_mesh_module(World& world);

/// Adds what would be drawn for one object, were it placed so.
void add_meshes_of(GameObject object, const glm::mat4& placed, RenderSnapshot& snapshot);

/// Whether that adds anything.
bool has_meshes(GameObject object);

} // namespace sandbox
