#pragma once

#include "flow/game_instance.hpp"
#include "game/party_mode.hpp"

namespace sandbox {

/// Waits for min_players, counts down, and takes everyone to the arena.
CLASS(Lobby, Fields) : public PartyMode {
    REFLECTION_BODY(Lobby);

public:
    Lobby() {
        m_countdown = 15;
        m_phases.emplace_back(reflgen::make_ptr<WaitForPlayers>());
        m_phases.emplace_back(reflgen::make_ptr<GetReady>());
    }

    void start_match() override {
        PartyMode::start_match();
        GameInstance& game = *game_of(world());
        game.travel({"asset/world/hello.world.json",
                     {{"game", "Arena"}, {"lobby", game.context().url.path}}});
    }
};

} // namespace sandbox
