// The hybrid half: calls the postLoadResource and tick methods of whichever components have them.
#pragma once

#include "function/framework/game_object.hpp"

namespace sandbox {

void add_behaviour_module(World& world);

/// Runs postLoadResource for the object's components from this position in its list on, and lets
/// them tick from now on.
void begin_play(GameObject object, std::size_t first_slot = 0);

bool has_tick(World& world, const reflgen::Type& type);

} // namespace sandbox
