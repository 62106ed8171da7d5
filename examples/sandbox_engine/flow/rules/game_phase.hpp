#pragma once

#include <reflgen/annotations.hpp>
#include <reflgen/value.hpp>

namespace sandbox {

class GameMode;

/// A step between a map's loading and its match. They run in turn, on the server.
CLASS(GamePhase, Fields) {
    REFLECTION_BODY(GamePhase);

public:
    virtual ~GamePhase() = default;

    /// At each tick and login, until it returns true. For a login, no time has passed.
    virtual bool run(GameMode& mode, float seconds) = 0;

    reflgen::Extra m_extra{};
};

/// Waits for the game mode's min_players.
CLASS(WaitForPlayers, Fields) : public GamePhase {
    REFLECTION_BODY(WaitForPlayers);

public:
    bool run(GameMode& mode, float seconds) override;
};

CLASS(Countdown, Fields) : public GamePhase {
    REFLECTION_BODY(Countdown);

public:
    /// What is left of it.
    META(Min:0) float m_seconds = 3;

    bool run(GameMode& /*mode*/, float seconds) override { return (m_seconds -= seconds) <= 0; }
};

} // namespace sandbox
