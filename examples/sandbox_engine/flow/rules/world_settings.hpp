#pragma once

#include "flow/actors/actor.hpp"
#include "flow/rules/game_phase.hpp"

#include <reflgen/ptr.hpp>

#include <string>
#include <vector>

namespace sandbox {

/// The rules of a map, on any object of its persistent level. What is empty is left as it is.
STRUCT(WorldSettings) : Component {
    /// The class of the game mode, unless the URL names one.
    std::string m_game_mode;
    /// Each must derive from the class that the game mode would use.
    std::string m_game_session;
    std::string m_game_state;
    std::string m_player_controller;
    std::string m_player_state;
    /// The URL of the definition that players' pawns are made from.
    META(save.Definition) std::string m_default_pawn;
    /// They run before the game mode's own.
    std::vector<reflgen::Ptr<GamePhase>> m_phases;
};

/// The first, or else empty ones.
inline const WorldSettings& settings_of(World& world) {
    static const WorldSettings none{};
    const std::vector<WorldSettings*> found = all_derived<WorldSettings>(world);
    return found.empty() ? none : *found.front();
}

} // namespace sandbox
