#include "flow/rules/game_state.hpp"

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

} // namespace sandbox
