#pragma once

#include "function/framework/game_object.hpp"

#include <cstdint>
#include <string>

namespace sandbox {

/// The same on the server and on all clients, and never used twice. 0 is nobody.
using PlayerId = std::uint32_t;

/// Someone who plays, here or over the network. A player outlasts each world.
struct Player {
    PlayerId id = 0;
    std::string name;
    bool is_local = false;
    /// The actor with its PlayerController and PlayerState. It tests false until the player has
    /// logged in to the current map.
    GameObject controller{};
};

} // namespace sandbox
