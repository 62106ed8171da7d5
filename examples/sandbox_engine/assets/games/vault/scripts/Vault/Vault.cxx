// The rules of the game. The level's WorldSettings names VaultMode.
#include "flow/rules/game_mode.hpp"
#include "script/script.hpp"
#include "scripts/Door.hpp"

namespace sandbox::scripts {

/// What the HUD shows.
STRUCT(VaultState) : GameState {
    META(net.Replicated) float m_seconds = 0;

    GameStatus describe() const override {
        if (m_match_state == MatchState::Ended) {
            return {"The gem is yours", "It took " + std::to_string(int(m_seconds)) + " seconds"};
        }
        GameStatus status{"Reach the gem", "Each key opens the door of its colour"};
        gameplay().each<const Door>([&](Entity entity, const Door& door) {
            status.m_rows.push_back({gameplay().name_of(entity), door.m_is_open ? "open" : "shut"});
        });
        return status;
    }
};

STRUCT(VaultMode) : GameMode {
    VaultMode() { m_game_state_class = "VaultState"; }

    void tick(float seconds) override {
        GameMode::tick(seconds);
        if (state().m_match_state == MatchState::InProgress) {
            dynamic_cast<VaultState&>(state()).m_seconds += seconds;
        }
    }
};

/// Ends the game.
STRUCT(Treasure) : Component {
    void on_trigger_enter(ScriptWorld world, Entity /*self*/, Entity other) {
        if (other == world.player()) {
            world.each<VaultMode>([](Entity, VaultMode& mode) { mode.end_match(); });
        }
    }
};

} // namespace sandbox::scripts
