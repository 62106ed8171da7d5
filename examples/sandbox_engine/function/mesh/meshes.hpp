#pragma once

#include "function/framework/world.hpp"

namespace sandbox {

/// Puts the environment and each object's meshes in the snapshot.
void add_mesh_module(World& world);

} // namespace sandbox
