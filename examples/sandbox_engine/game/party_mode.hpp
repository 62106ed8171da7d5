// What the lobby and the arena share.
#pragma once

#include "flow/rules/game_mode.hpp"
#include "game/contestant.hpp"

namespace sandbox {

CLASS(PartyState, Fields) : public GameState {
    REFLECTION_BODY(PartyState);

public:
    /// Whole seconds, so that it is sent once a second. 0 while no clock runs.
    META(net.Replicated) unsigned m_clock = 0;

    /// Who is waited for, or the countdown, and each player's wins.
    [[nodiscard]] GameStatus describe() const override;
};

/// Options stay through a travel, so the lobby takes the match's too.
CLASS(PartyMode, Fields) : public GameMode {
    REFLECTION_BODY(PartyMode);

public:
    META(url.Option) unsigned m_seed = 1;
    META(url.Option, Max:16) unsigned m_bots = 0;
    META(url.Option, Min:1) int m_score_limit = 10;
    /// These three are in seconds.
    META(url.Option, Min:1, Max:86400) float m_time_limit = 90;
    META(url.Option, Min:0, Max:86400) float m_countdown = 3;
    META(url.Option, Min:0, Max:86400) float m_result_seconds = 6;

    void post_login(Controller& controller) override;

    /// Sets the clock that everyone sees.
    void show_clock(float seconds_left) const;

protected:
    PartyMode();

    /// Gives it the wins that it has had, and its last colour or else a free one.
    void welcome(const Controller& controller) const;
};

/// Counts down, until all players are ready. It starts again if too few are left.
CLASS(GetReady, Fields) : public GamePhase {
    REFLECTION_BODY(GetReady);

public:
    bool run(GameMode& mode, float seconds) override;

private:
    float m_seconds_waited = 0;
};

} // namespace sandbox
