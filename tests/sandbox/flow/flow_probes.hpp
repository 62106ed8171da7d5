// A game's own classes, which note what is done to them.
#pragma once

#include "flow/game_instance.hpp"
#include "flow/rules/game_mode.hpp"

#include <string>
#include <vector>

namespace sandbox {

STRUCT(NotingInstance) : GameInstance {
    META(Disable) std::vector<std::string> m_notes;
};

inline void note_in(World& world, std::string text) {
    static_cast<NotingInstance*>(game_of(world))->m_notes.push_back(std::move(text));
}

STRUCT(Lifetime, All) : Component {
    static void postLoadResource(GameObject self) { note_in(self.world(), self.name() + " loads"); }
    static void begin_play(GameObject self) { note_in(self.world(), self.name() + " begins"); }
    static void end_play(GameObject self) { note_in(self.world(), self.name() + " ends"); }
};

STRUCT(TicksEarly, All) : Component {
    static void tick(GameObject self) { note_in(self.world(), "early"); }
};

STRUCT(TicksLate, All, tick.Group : "PostPhysics") : Component {
    static void tick(GameObject self) { note_in(self.world(), "late"); }
};

STRUCT(NotingPhase) : GamePhase {
    std::string m_text;

    bool run(GameMode& mode, float /*seconds*/) override {
        note_in(mode.world(), m_text);
        return true;
    }
};

STRUCT(OwnState) : GameState {};

STRUCT(NotingMode) : GameMode {
    META(url.Option) std::string m_motto;

    void start_play() override {
        note_in(world(), "StartPlay " + m_motto);
        GameMode::start_play();
    }
    reflgen::Result<void> pre_login(const Player& player, const Url& options,
                                    std::size_t other_players) override {
        note_in(world(), "PreLogin " + player.name);
        return GameMode::pre_login(player, options, other_players);
    }
    Transform choose_player_start(Controller& controller) override {
        note_in(world(), "ChoosePlayerStart");
        return GameMode::choose_player_start(controller);
    }
    void post_login(Controller& controller) override {
        note_in(world(), controller.pawn() ? "PostLogin with a pawn" : "PostLogin");
        GameMode::post_login(controller);
    }
    void start_match() override {
        note_in(world(), "StartMatch");
        GameMode::start_match();
    }
};

} // namespace sandbox
