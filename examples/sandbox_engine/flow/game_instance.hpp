#pragma once

#include "flow/actors/player.hpp"
#include "flow/engine_config.hpp"
#include "flow/net_driver.hpp"
#include "function/framework/world_files.hpp"

#include <reflgen/ptr.hpp>

#include <map>
#include <memory>
#include <optional>

namespace sandbox {

class GameMode;

/// The world that is in play, and where it came from.
struct WorldContext {
    std::unique_ptr<World> world;
    WorldFiles files;
    /// Its path is empty until a map has been loaded.
    Url url;
};

/// What a game is given by the program that runs it.
struct GameHost {
    AssetManager* assets = nullptr;
    EngineConfig config{};
    WorldSetup set_up{};
};

/// How a game begins.
struct GameStart {
    Url world;
    /// Empty for a dedicated server.
    std::optional<std::string> local_player = "Player";
    std::optional<std::uint16_t> listen_port{};
    std::string bind_address = "127.0.0.1";
    /// HOST:PORT, with options. The server then chooses the world.
    std::optional<Url> server{};
    /// If not empty, the game goes on from this file, which names its world.
    std::filesystem::path saved_game{};
};

/// One game, from start to end. It outlasts each map, and so do its players. A saved game holds the
/// reflected fields of a class that derives from it.
CLASS(GameInstance, WhiteListFields) {
    REFLECTION_BODY(GameInstance);

public:
    GameInstance() = default;
    GameInstance(const GameInstance&) = delete;
    GameInstance& operator=(const GameInstance&) = delete;
    virtual ~GameInstance() = default;

    /// After this there is always a world, at first an empty one.
    virtual void init(GameHost host);
    /// Listens or connects, loads the first map and logs the local player in. The editor gives the
    /// map's files as they are being edited.
    virtual reflgen::Result<void> start(const GameStart& start, std::optional<WorldFiles> edited);
    /// Ticks the world, and then saves, loads or travels if that was asked for.
    virtual void tick(float seconds, const InputState& input);
    /// Ends play and the network. Call it once, before destroying the game.
    virtual void shutdown();

    [[nodiscard]] World& world() const { return *m_context.world; }
    [[nodiscard]] const WorldContext& context() const { return m_context; }
    /// Null when playing alone.
    [[nodiscard]] NetDriver* net_driver() const { return m_driver.get(); }

    /// Changes to another map after this tick, with the same players. Options that it does not give
    /// stay, but for `game`. If it cannot be loaded, a server stays where it is.
    void travel(Url url) { m_next_map = std::move(url); }
    /// Called when a map has been loaded and play has begun, before its players log in.
    void on_post_load_map(std::function<void(World&)> listener);

    // Between two ticks, on the server. After a failure the game goes on as it was.

    reflgen::Result<void> save_game(const std::filesystem::path& file);
    /// Remote players are not restored: they log in again, as after a travel.
    reflgen::Result<void> load_game(const std::filesystem::path& file);

    // On the server, a local and a remote player take these same steps.

    /// PreLogin. The error is the reason for refusing.
    reflgen::Result<PlayerId> admit(const std::string& name, const Url& options, bool is_local);
    /// Login and PostLogin, once for each map, when the player has loaded it.
    reflgen::Result<void> log_in(PlayerId id);
    void log_out(PlayerId id);
    [[nodiscard]] const std::map<PlayerId, Player>& players() const { return m_players; }

    /// Asks the program to end, with or without a failure. The first reason counts.
    void quit(reflgen::Result<void> outcome);
    [[nodiscard]] const std::optional<reflgen::Result<void>>& outcome() const { return m_outcome; }

private:
    [[nodiscard]] std::unique_ptr<World> make_world();
    reflgen::Result<void> start_network(const GameStart& start);
    reflgen::Result<void> browse(Url url, std::optional<WorldFiles> edited);
    reflgen::Result<void> create_game_mode(World& world, const Url& url) const;
    /// Returns the world, which has begun play.
    World& enter(WorldContext next);
    void welcome_players();
    void follow_requests();
    [[nodiscard]] reflgen::Result<GameMode*> game_mode() const;

    GameHost m_host;
    bool m_is_client = false;
    bool m_has_local_player = false;
    WorldContext m_context;
    reflgen::Ptr<NetDriver> m_driver;
    std::optional<Url> m_next_map;
    std::vector<std::function<void(World&)>> m_post_load_map;
    std::map<PlayerId, Player> m_players;
    PlayerId m_last_player = 0;
    std::optional<reflgen::Result<void>> m_outcome;
};

/// Null for a world that is not a game's, such as the one being edited.
GameInstance* game_of(World& world);

} // namespace sandbox
