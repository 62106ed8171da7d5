#include "flow/rules/game_state.hpp"

#include "core/exceptions.hpp"
#include "core/log.hpp"
#include "flow/actors/controller.hpp"

namespace sandbox {

GameStatus GameState::describe() const {
    const auto present = static_cast<unsigned>(
        std::ranges::count(player_states(world()), false, &PlayerState::m_is_bot));
    if (m_match_state != MatchState::WaitingToStart || present >= m_min_players) {
        return {};
    }
    return {"Waiting for players",
            std::to_string(present) + " of " + std::to_string(m_min_players) + " are here"};
}

GameStatus status_of(World& world) {
    GameStatus status;
    if (const GameState* state = game_state_of(world)) {
        if (const auto described = catching([&] { status = state->describe(); }); !described) {
            log::warn("the game has no status, since " + described.error().message());
        }
    }
    return status;
}

} // namespace sandbox
