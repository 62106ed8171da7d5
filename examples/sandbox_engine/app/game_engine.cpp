#include "app/game_engine.hpp"

#include "flow/actors/controller.hpp"
#include "flow/base/classes.hpp"
#include "flow/base/steps.hpp"
#include "flow/rules/game_state.hpp"
#include "platform/window.hpp"

#include <reflgen/compare.hpp>

namespace sandbox {

GameEngine::~GameEngine() {
    if (m_game) {
        m_game->shutdown();
        note_step("DestroyGameInstance");
    }
}

reflgen::Result<void> GameEngine::init(const EngineHost& host) {
    m_host = host;
    note_step("CreateGameInstance", host.game.config.m_game_instance);
    auto game = create_named<GameInstance>(host.game.config.m_game_instance);
    if (!game) {
        return reflgen::Error(std::string(engine_config_url) + ": " + game.error().message());
    }
    m_game = *std::move(game);
    m_game->init(host.game);
    return {};
}

reflgen::Result<void> GameEngine::start() {
    const Options& options = *m_host.options;
    GameStart start{world_url(m_host), options.name, options.listen, options.bind};
    start.saved_game = options.load_game;
    if (options.listen && m_host.window == nullptr) {
        start.local_player.reset();
    }
    if (options.connect) {
        start.server = Url::parse(*options.connect);
        start.server->options.insert(start.world.options.begin(), start.world.options.end());
    }
    return m_game->start(start, std::nullopt);
}

InputState GameEngine::read_input(const InputState& from_window, float /*seconds*/) {
    return from_window;
}

void GameEngine::tick(float seconds, const InputState& input) {
    m_game->tick(seconds, input);
    const std::string headline = status().m_headline;
    if (std::exchange(m_headline, headline) != headline && !headline.empty()) {
        log::info(headline);
    }
}

GameStatus GameEngine::status() const {
    if (is_joining()) {
        // Without its options, which may hold a password.
        const std::string server = Url::parse(m_host.options->connect.value_or("")).path;
        return {m_game->context().url.path.empty() ? "Connecting" : "Joining", server};
    }
    return status_of(m_game->world());
}

void GameEngine::present(RenderSnapshot& snapshot) {
    world().present(snapshot);
    if (m_game->context().url.path.empty()) {
        // With no map yet, there is only the sky to look at.
        snapshot.view = {.forward = glm::normalize(glm::vec3(1, 0, 0.55F))};
    }
    const GameStatus shown = status();
    const auto [width, height] = m_host.options->size;
    const glm::uvec2 size =
        m_host.window != nullptr ? m_host.window->size() : glm::uvec2(width, height);
    if (!m_hud && !reflgen::equal(shown, GameStatus())) {
        m_hud = std::make_unique<Hud>(m_host.options->data, size.y);
    }
    if (m_hud) {
        m_hud->draw(shown, size, snapshot.overlay);
    }
}

reflgen::Result<void> GameEngine::stop() {
    if (!m_game->outcome() && m_host.options->connect && m_game->context().url.path.empty()) {
        return reflgen::Error("the run ended before " + Url::parse(*m_host.options->connect).path +
                              " had let it join");
    }
    return m_game->outcome().value_or(reflgen::Result<void>());
}

void GameEngine::forget_types() {
    if (NetDriver* driver = m_game->net_driver()) {
        driver->forget_types();
    }
}

bool GameEngine::is_joining() const {
    return m_host.options->connect &&
           std::ranges::none_of(all_derived<PlayerController>(m_game->world()),
                                &PlayerController::m_is_local);
}

bool GameEngine::wants_to_quit() const {
    return m_game->outcome() || (m_host.window != nullptr && m_host.window->should_close());
}

std::string GameEngine::title() const {
    return m_game->context().files.name() + " - reflgen sandbox";
}

reflgen::Result<void> GameEngine::save(const std::filesystem::path& root) {
    if (m_game->context().url.path.empty()) {
        return reflgen::Error("--save: no world was loaded");
    }
    return m_game->context().files.save(world(), root);
}

} // namespace sandbox
