#pragma once

#include "function/framework/world.hpp"

namespace sandbox {

/// Adds the systems of all the engine's own features.
void add_engine_modules(World& world);

} // namespace sandbox
