// The arena's steps before its match. Under another game mode, those that need it do nothing.
#pragma once

#include "flow/game_instance.hpp"
#include "game/arena.hpp"

namespace sandbox {

/// The seeded random set-up.
CLASS(ChoosePlaces, Fields) : public GamePhase {
    REFLECTION_BODY(ChoosePlaces);

public:
    bool run(GameMode& mode, float /*seconds*/) override {
        if (auto* arena = dynamic_cast<Arena*>(&mode)) {
            arena->choose_places();
        }
        return true;
    }
};

/// Fills the pool, so that nothing is spawned during the match.
CLASS(SpawnCoins, Fields) : public GamePhase {
    REFLECTION_BODY(SpawnCoins);

public:
    bool run(GameMode& mode, float /*seconds*/) override {
        if (auto* arena = dynamic_cast<Arena*>(&mode)) {
            arena->spawn_coins();
        }
        return true;
    }
};

/// Waits for the players who are still loading the map, but not for ever.
CLASS(WaitForTravellers, Fields) : public GamePhase {
    REFLECTION_BODY(WaitForTravellers);

public:
    META(Min:0) float m_patience = 20;

    bool run(GameMode& mode, float seconds) override {
        return (m_patience -= seconds) <= 0 ||
               mode.player_count() >= game_of(mode.world())->players().size();
    }
};

CLASS(AddBots, Fields) : public GamePhase {
    REFLECTION_BODY(AddBots);

public:
    bool run(GameMode& mode, float /*seconds*/) override {
        if (auto* arena = dynamic_cast<Arena*>(&mode)) {
            arena->add_bots();
        }
        return true;
    }
};

} // namespace sandbox
