#pragma once

#include "flow/rules/game_phase.hpp"
#include "resource/component.hpp"

#include <reflgen/ptr.hpp>

#include <string>
#include <vector>

namespace sandbox {

/// The rules of a map, on any object of its persistent level. What is empty is left as it is.
STRUCT(WorldSettings) : Component {
    /// The class of the game mode, unless the URL names one.
    std::string m_game_mode;
    /// The URL of the definition that players' pawns are made from.
    std::string m_default_pawn;
    /// They run before the game mode's own.
    std::vector<reflgen::Ptr<GamePhase>> m_phases;
};

} // namespace sandbox
