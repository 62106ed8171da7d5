// Loads and unloads the levels that StreamingLevel components ask for.
#pragma once

#include "flow/streaming/streaming_level.hpp"

namespace sandbox {

class World;

/// A service of the world, which the program sets.
struct StreamingSettings {
    /// A frame waits for the files that it asks for, so that no thread's speed decides in which
    /// frame a level arrives. Spawning is still spread over frames.
    bool is_repeatable = false;
    /// With nothing drawn, textures are not decoded.
    bool is_drawn = true;
};

/// Comes after the network is read, and before the controllers.
void add_streaming_module(World& world);

} // namespace sandbox
