#pragma once

#include "game/party_mode.hpp"

namespace sandbox {

CLASS(ArenaState, Fields) : public PartyState {
    REFLECTION_BODY(ArenaState);

public:
    META(net.Replicated) int m_score_limit = 0;
    /// Names, since a winner may leave. More than one is a tie.
    META(net.Replicated) std::vector<std::string> m_winners;

    [[nodiscard]] GameStatus describe() const override;
};

} // namespace sandbox
