#include "flow/game_instance.hpp"

#include "core/exceptions.hpp"
#include "flow/base/classes.hpp"
#include "flow/base/steps.hpp"
#include "flow/rules/game_mode.hpp"
#include "flow/rules/world_settings.hpp"
#include "flow/saved_game.hpp"
#include "flow/streaming/streaming.hpp"
#include "function/framework/behaviour.hpp"
#include "function/gameplay/game_requests.hpp"
#include "function/gameplay/remote_calls.hpp"

#include <reflgen/std/memory.hpp>
#include <reflgen/to_value.hpp>

namespace sandbox {
namespace {

struct OwningGame {
    GameInstance* game = nullptr;
};

/// As its real type.
reflgen::Result<reflgen::Ref> fields_of(GameInstance& game) {
    std::shared_ptr<GameInstance> unowned(std::shared_ptr<void>(), &game);
    return reflgen::Ref{unowned}.value();
}

} // namespace

GameInstance* game_of(World& world) { return world.service<OwningGame>().game; }

void GameInstance::init(GameHost host) {
    m_host = std::move(host);
    m_context.world = make_world();
}

std::unique_ptr<World> GameInstance::make_world() {
    auto world = std::make_unique<World>(*m_host.assets);
    world->service<OwningGame>().game = this;
    world->set_authority(!m_is_client);
    m_host.set_up(*world);
    const auto drive = [this](void (NetDriver::*step)()) {
        return [this, step](World& /*world*/, float /*seconds*/) {
            if (m_driver) {
                std::invoke(step, *m_driver);
            }
        };
    };
    world->add_system({TickGroup::Input, drive(&NetDriver::receive)});
    add_streaming_module(*world);
    add_control_module(*world);
    world->add_system({TickGroup::PostPhysics, drive(&NetDriver::send)});
    return world;
}

reflgen::Result<void> GameInstance::start(const GameStart& start,
                                          std::optional<WorldFiles> edited) {
    if (reflgen::Result<void> started = start_network(start); !started || m_is_client) {
        return started;
    }
    m_has_local_player = start.local_player.has_value();
    if (reflgen::Result<void> loaded = start.saved_game.empty()
                                           ? browse(start.world, std::move(edited))
                                           : load_game(start.saved_game);
        !loaded || !start.local_player) {
        return loaded;
    }
    const reflgen::Result<PlayerId> player = admit(*start.local_player, {}, true);
    return player ? log_in(*player) : player.error();
}

reflgen::Result<void> GameInstance::start_network(const GameStart& start) {
    if (!start.server && !start.listen_port) {
        return {};
    }
    auto driver = create_named<NetDriver>(m_host.config.m_net_driver);
    if (!driver) {
        return driver.error();
    }
    m_driver = *std::move(driver);
    m_is_client = start.server.has_value();
    world().set_authority(!m_is_client);
    reflgen::Result<void> started =
        start.server ? m_driver->connect(*this, *start.server, start.local_player.value_or(""))
                     : m_driver->listen(*this, start.bind_address, start.listen_port.value_or(0));
    if (!started) {
        m_driver = nullptr;
    }
    return started;
}

void GameInstance::tick(float seconds, const InputState& input) {
    world().tick(seconds, input);
    follow_requests();
    if (std::optional<Url> url = std::exchange(m_next_map, {})) {
        const std::string path = url->path;
        if (const reflgen::Result<void> loaded = browse(*std::move(url), {}); !loaded) {
            const reflgen::Error error("cannot travel to " + path + ": " +
                                       loaded.error().message());
            m_is_client ? quit(error) : log::warn(error.message());
        }
    }
}

void GameInstance::follow_requests() {
    const GameRequests requests = std::exchange(world().service<GameRequests>(), {});
    const auto report = [](const reflgen::Result<void>& done, const std::string& verb,
                           const std::filesystem::path& file) {
        done ? log::info("the game was " + verb + ": " + file.string())
             : log::warn_again("the game was not " + verb + ": " + done.error().message());
    };
    if (!requests.save.empty()) {
        report(save_game(requests.save), "saved", requests.save);
    }
    if (!requests.load.empty()) {
        report(load_game(requests.load), "loaded", requests.load);
    }
    if (!requests.travel.empty()) {
        m_is_client ? log::warn("only the server can travel") : travel(Url::parse(requests.travel));
    }
    if (requests.quits) {
        quit({});
    }
}

void GameInstance::shutdown() {
    m_driver = nullptr;
    world().service<RemoteCalls>().send = [](auto&&...) { return reflgen::Result<void>(); };
    note_step("EndPlay");
    end_play(world());
    m_context = {};
}

void GameInstance::on_post_load_map(std::function<void(World&)> listener) {
    m_post_load_map.push_back(std::move(listener));
}

reflgen::Result<void> GameInstance::browse(Url url, std::optional<WorldFiles> edited) {
    note_step("Browse", url.path);
    for (const auto& option : m_context.url.options) {
        if (option.first != "game") {
            url.options.insert(option);
        }
    }
    note_step("LoadWorld", url.path);
    reflgen::Result<WorldFiles> files =
        edited ? *std::move(edited) : WorldFiles::read(*m_host.assets, url.path);
    if (!files) {
        return files.error();
    }
    WorldContext next{make_world(), *std::move(files), std::move(url)};
    const std::vector<GameObject> objects = next.files.create_objects(*next.world);
    if (reflgen::Result<void> created = create_game_mode(*next.world, next.url); !created) {
        return created;
    }
    // Until a local player possesses it, the level's character is nobody's.
    next.world->set_player({});
    note_step("InitializeActors");
    for (const GameObject& object : objects) {
        begin_play(object);
    }
    if (GameMode* mode = game_mode_of(enter(std::move(next)))) {
        note_step("StartPlay");
        if (const auto started = catching([&] { mode->start_play(); }); !started) {
            log::warn("start_play was cut short, since " + started.error().message());
        }
    }
    welcome_players();
    return {};
}

reflgen::Result<void> GameInstance::save_game(const std::filesystem::path& file) {
    if (m_is_client) {
        return reflgen::Error("only the server can save a game");
    }
    reflgen::Result<saved::Scene> scene = saved::capture(world());
    const reflgen::Result<reflgen::Ref> own = scene ? fields_of(*this) : scene.error();
    const reflgen::Result<reflgen::Value> fields = own ? reflgen::to_value(*own) : own.error();
    if (!fields) {
        return fields.error();
    }
    return saved::write(file, {m_context.url.path,
                               {m_context.url.options.begin(), m_context.url.options.end()},
                               *fields,
                               *std::move(scene)});
}

reflgen::Result<void> GameInstance::load_game(const std::filesystem::path& file) {
    if (m_is_client) {
        return reflgen::Error("only the server can load a game");
    }
    reflgen::Result<saved::Game> game = saved::read(file);
    if (!game) {
        return game.error();
    }
    const auto refusal = [&](const std::string& cause) {
        return reflgen::Error(file.string() + ": " + cause);
    };
    note_step("LoadGame", game->m_world);
    reflgen::Result<WorldFiles> files = WorldFiles::read(*m_host.assets, game->m_world);
    if (!files) {
        return refusal(files.error().message());
    }
    WorldContext next{make_world(),
                      *std::move(files),
                      {game->m_world, {game->m_options.begin(), game->m_options.end()}}};
    next.files.skip_objects(*next.world);
    if (const auto restored = saved::restore(*next.world, std::move(game->m_scene)); !restored) {
        return refusal(restored.error().message());
    }
    if (game_mode_of(*next.world) == nullptr) {
        return refusal("the class of its game mode is not known; is its script loaded?");
    }
    const reflgen::Result<reflgen::Ref> own = fields_of(*this);
    if (const auto read = own ? reflgen::from_value_into(game->m_instance, *own) : own.error();
        !read) {
        return refusal(read.error().message());
    }
    GameMode& mode = *game_mode_of(enter(std::move(next)));
    for (PlayerController* controller : all_derived<PlayerController>(world())) {
        if (!controller->m_is_local || !m_has_local_player) {
            log::check(catching([&] { mode.logout(*controller); }));
        }
    }
    welcome_players();
    return {};
}

reflgen::Result<void> GameInstance::create_game_mode(World& world, const Url& url) const {
    if (m_is_client) {
        return {};
    }
    std::string name = url.option("game");
    name = name.empty() ? settings_of(world).m_game_mode : name;
    name = name.empty() ? m_host.config.m_game_mode : name;
    note_step("CreateGameMode", name);
    const reflgen::Result<GameMode*> mode = spawn_actor<GameMode>(world, name);
    return mode ? catching([&] { return (*mode)->init_game(url, m_context.url); }) : mode.error();
}

World& GameInstance::enter(WorldContext next) {
    if (world().has_begun_play()) {
        note_step("EndPlay");
        end_play(world());
    }
    for (auto& [id, player] : m_players) {
        player.controller = {};
    }
    m_context = std::move(next);
    if (m_driver) {
        m_driver->enter(world());
    }
    note_step("BeginPlay");
    begin_play(world());
    return world();
}

void GameInstance::welcome_players() {
    note_step("PostLoadMap");
    for (const auto& listener : std::vector(m_post_load_map)) {
        listener(world());
    }
    for (const auto& [id, player] : m_players) {
        if (const auto entered = player.is_local ? log_in(id) : reflgen::Result<void>(); !entered) {
            quit(entered);
        }
    }
}

reflgen::Result<GameMode*> GameInstance::game_mode() const {
    if (GameMode* mode = game_mode_of(world())) {
        return mode;
    }
    return reflgen::Error("the game has no game mode; is its script loaded?");
}

reflgen::Result<PlayerId> GameInstance::admit(const std::string& name, const Url& options,
                                              bool is_local) {
    const Player player{m_last_player + 1, name, is_local};
    const reflgen::Result<void> approved = game_mode().and_then([&](GameMode* mode) {
        return catching([&] { return mode->pre_login(player, options, m_players.size()); });
    });
    if (!approved) {
        return approved.error();
    }
    note_step("PreLogin", name);
    m_players[++m_last_player] = player;
    return player.id;
}

reflgen::Result<void> GameInstance::log_in(PlayerId id) {
    Player& player = m_players.at(id);
    if (player.controller) {
        return reflgen::Error(player.name + " has logged in already");
    }
    for (const PlayerController* restored : all_derived<PlayerController>(world())) {
        if (player.is_local && restored->m_is_local) {
            player.controller = restored->object();
            return {};
        }
    }
    return catching([&]() -> reflgen::Result<void> {
        const reflgen::Result<GameMode*> mode = game_mode();
        note_step("Login", player.name);
        const reflgen::Result<GameObject> controller = mode ? (*mode)->login(player) : mode.error();
        if (!controller) {
            return controller.error();
        }
        player.controller = *controller;
        note_step("PostLogin", player.name);
        (*mode)->post_login(*find_derived<Controller>(*controller));
        return {};
    });
}

void GameInstance::log_out(PlayerId id) {
    if (const auto leaving = m_players.extract(id)) {
        note_step("Logout", leaving.mapped().name);
        auto* controller = find_derived<Controller>(leaving.mapped().controller);
        if (GameMode* mode = game_mode_of(world()); mode != nullptr && controller != nullptr) {
            log::check(catching([&] { mode->logout(*controller); }));
        }
    }
}

void GameInstance::quit(reflgen::Result<void> outcome) {
    if (!m_outcome) {
        m_outcome = std::move(outcome);
    }
}

} // namespace sandbox
