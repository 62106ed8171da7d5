#pragma once

#include "flow/actors/actor.hpp"
#include "flow/rules/game_status.hpp"

namespace sandbox {

enum class MatchState { WaitingToStart, InProgress, Ended };

/// What everyone knows of the match.
CLASS(GameState, Fields, game.Spawned) : public Actor {
    REFLECTION_BODY(GameState);

public:
    META(net.Replicated) MatchState m_match_state = MatchState::WaitingToStart;
    META(net.Replicated) unsigned m_min_players = 0;

    /// What the HUD shows at this machine. This one says only that players are waited for.
    [[nodiscard]] virtual GameStatus describe() const;
};

/// Null on a client, until the server has sent it.
inline GameState* game_state_of(World& world) {
    const std::vector<GameState*> states = all_derived<GameState>(world);
    return states.empty() ? nullptr : states.front();
}

/// What that describes. Empty if there is none.
GameStatus status_of(World& world);

} // namespace sandbox
