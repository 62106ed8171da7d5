#pragma once

#include "flow/actors/actor.hpp"

namespace sandbox {

enum class MatchState { WaitingToStart, InProgress, Ended };

/// What everyone knows of the match.
CLASS(GameState, Fields, editor.Hidden) : public Actor {
    REFLECTION_BODY(GameState);

public:
    META(net.Replicated) MatchState m_match_state = MatchState::WaitingToStart;
};

/// Null on a client, until the server has sent it.
inline GameState* game_state_of(World& world) {
    const std::vector<GameState*> states = all_kin<GameState>(world);
    return states.empty() ? nullptr : states.front();
}

} // namespace sandbox
