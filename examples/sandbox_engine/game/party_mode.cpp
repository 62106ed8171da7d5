#include "game/party_mode.hpp"

#include "game/party.hpp"

#include <cmath>

namespace sandbox {

GameStatus PartyState::describe() const {
    GameStatus status = GameState::describe();
    if (m_clock > 0) {
        status = {"Get ready", "Press E to start sooner", m_clock};
    }
    for (const Contestant* contestant : contestants(world())) {
        const unsigned wins = contestant->m_wins;
        const std::string won = std::to_string(wins) + (wins == 1 ? " win" : " wins");
        status.m_rows.push_back(contestant->row(contestant->m_is_ready ? "ready, " + won : won));
    }
    return status;
}

PartyMode::PartyMode() {
    m_game_state_class = "PartyState";
    m_player_controller_class = "ContestantController";
    m_player_state_class = "Contestant";
}

void PartyMode::post_login(Controller& controller) {
    welcome(controller);
    GameMode::post_login(controller);
}

void PartyMode::welcome(const Controller& controller) const {
    Contestant& newcomer = *find_derived<Contestant>(controller.object());
    Party* party = party_of(world());
    if (party != nullptr) {
        newcomer.m_wins = party->m_wins[newcomer.m_id];
        newcomer.m_colour = party->m_colours[newcomer.m_id];
    }
    while (std::ranges::count(contestants(world()), newcomer.m_colour, &Contestant::m_colour) > 1) {
        ++newcomer.m_colour;
    }
    if (party != nullptr) {
        party->m_colours[newcomer.m_id] = newcomer.m_colour;
    }
}

void PartyMode::show_clock(float seconds_left) const {
    dynamic_cast<PartyState&>(state()).m_clock =
        static_cast<unsigned>(std::ceil(std::max(seconds_left, 0.0F)));
}

bool GetReady::run(GameMode& mode, float seconds) {
    // A level may name this phase under any game mode.
    const auto* rules = dynamic_cast<PartyMode*>(&mode);
    if (rules == nullptr) {
        return true;
    }
    if (mode.player_count() < mode.m_min_players) {
        m_seconds_waited = 0;
        rules->show_clock(0);
        return false;
    }
    m_seconds_waited += seconds;
    rules->show_clock(rules->m_countdown - m_seconds_waited);
    const auto ready = static_cast<std::size_t>(
        std::ranges::count(contestants(mode.world()), true, &Contestant::m_is_ready));
    return m_seconds_waited >= rules->m_countdown || (ready > 0 && ready == mode.player_count());
}

} // namespace sandbox
