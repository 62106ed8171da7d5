#pragma once

#include "resource/component.hpp"

#include <reflgen/annotations.hpp>

#include <string>

namespace sandbox {

/// On an object of the persistent level, it brings another level into play while that is requested
/// or near.
STRUCT(StreamingLevel) : Component {
    REFLECTION_BODY(StreamingLevel);

    /// Of a *.level.json file. Its objects keep the places that it gives them.
    META(save.Level) std::string m_level_url;
    /// Keeps it loaded at any distance. Set it on the server.
    bool m_is_requested = false;
    /// It loads when a player's pawn is this near to the object, in metres. With 0, only on
    /// request.
    META(Min:0) float m_load_distance = 0;
    /// How much further all pawns must be before it unloads.
    META(Min:0) float m_unload_margin = 5;
    /// The most that one frame spawns or destroys.
    META(Min:1) unsigned m_objects_per_frame = 500;
    /// The frame that first wants it waits for all of it: for ground that pawns start on.
    bool m_is_blocking = false;

    /// The server decides it, and each machine follows at its own pace.
    META(net.Replicated, ReadOnly) bool m_is_wanted = false;
    /// Whether all of it is in play on this machine.
    META(Transient, ReadOnly) bool m_is_loaded = false;
};

} // namespace sandbox
