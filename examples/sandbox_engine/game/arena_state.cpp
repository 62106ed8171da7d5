#include "game/arena_state.hpp"

namespace sandbox {

GameStatus ArenaState::describe() const {
    if (m_match_state == MatchState::WaitingToStart) {
        return PartyState::describe();
    }
    GameStatus status;
    if (m_match_state == MatchState::InProgress) {
        status = {"First to " + std::to_string(m_score_limit) +
                      (m_score_limit == 1 ? " coin" : " coins"),
                  "", m_clock};
    } else if (m_winners.size() == 1) {
        status = {m_winners.front() + " wins"};
    } else {
        status = {"It is a tie"};
        for (const std::string& name : m_winners) {
            status.m_detail += (status.m_detail.empty() ? "" : ", ") + name;
        }
    }
    std::vector<Contestant*> ranking = contestants(world());
    std::ranges::sort(ranking, {},
                      [](const auto* one) { return std::pair(-one->m_score, one->m_id); });
    for (const Contestant* contestant : ranking) {
        status.m_rows.push_back(contestant->row(std::to_string(contestant->m_score)));
        if (const auto* controller = find_derived<ContestantController>(contestant->object());
            controller != nullptr && controller->m_is_local) {
            status.m_notice = controller->notice();
        }
    }
    return status;
}

} // namespace sandbox
