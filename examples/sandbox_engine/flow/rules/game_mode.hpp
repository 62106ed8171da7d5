#pragma once

#include "flow/actors/controller.hpp"
#include "flow/rules/game_phase.hpp"
#include "flow/rules/game_session.hpp"
#include "flow/rules/game_state.hpp"
#include "flow/rules/pawn_source.hpp"

#include <reflgen/ptr.hpp>

#include <map>

namespace sandbox {

/// The rules of a game. Only the server has one. A game derives from it, names its own classes in
/// its constructor, and overrides the steps that it needs.
CLASS(GameMode, Fields, game.Spawned, net.ServerOnly) : public Actor {
    REFLECTION_BODY(GameMode);

public:
    std::string m_game_session_class = "GameSession";
    std::string m_game_state_class = "GameState";
    std::string m_player_controller_class = "PlayerController";
    std::string m_player_state_class = "PlayerState";
    /// The URL of the pawns' definition. With none, they are copies of the level's character.
    META(save.Definition) std::string m_default_pawn;
    /// The match starts when the last has finished. WaitForPlayers is added unless it is there.
    std::vector<reflgen::Ptr<GamePhase>> m_phases;
    META(url.Option, Min:0, Max:64) unsigned m_min_players = 1;
    /// Until a player whose pawn was destroyed gets another.
    META(url.Option, Min:0) float m_respawn_seconds = 2;

    // Loading a map

    /// Creates the session and the state, and sets its own and the session's options.
    virtual reflgen::Result<void> init_game(const Url& url, const Url& inherited);
    /// Every actor has begun to play. It runs the first phases.
    virtual void start_play();

    // Logging in

    virtual reflgen::Result<void> pre_login(const Player& player, const Url& options,
                                            std::size_t other_players);
    /// Spawns the player's controller, and chooses where the pawn will be.
    virtual reflgen::Result<GameObject> login(const Player& player);
    virtual Transform choose_player_start(Controller& controller);
    /// Spawns the pawn, and starts the match if it waited only for this.
    virtual void post_login(Controller& controller);
    /// Removes the controller and its pawn.
    virtual void logout(Controller& controller);

    /// Replaces the controller's pawn with a new one, at a start.
    void restart_player(Controller& controller);
    /// A player whom a controller of this class steers, and who does not count for min_players.
    reflgen::Result<Controller*> add_bot(const std::string& controller_class,
                                         const std::string& name);

    // The match

    virtual void start_match();
    virtual void end_match();
    META(Enable) virtual void tick(float seconds);

    // These two throw while the class of one is a script's that is not loaded.
    [[nodiscard]] GameState& state() const;
    [[nodiscard]] GameSession& session() const;
    /// Those who are logged in, without bots.
    [[nodiscard]] std::size_t player_count() const;

private:
    reflgen::Result<Controller*> spawn_controller(const std::string& controller_class,
                                                  const Player& player);
    void run_phases(float seconds);
    void respawn_players(float seconds);

    Entity m_session;
    Entity m_state;
    PawnSource m_pawns;
    std::size_t m_phase = 0;
    std::map<PlayerId, Transform> m_chosen_starts;
    /// For each player who has had a pawn, how long it has been gone.
    std::map<PlayerId, float> m_seconds_without_pawn;
    /// Above the id of any player.
    PlayerId m_last_bot = 0x8000'0000;
};

/// Null on a client.
GameMode* game_mode_of(World& world);

} // namespace sandbox
