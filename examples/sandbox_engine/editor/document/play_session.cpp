#include "editor/document/play_session.hpp"

#include "core/fixed_step.hpp"
#include "flow/base/classes.hpp"

namespace sandbox {

reflgen::Result<std::unique_ptr<PlaySession>>
PlaySession::start(Document& document, const WorldSetup& set_up, const Url& options) {
    document.finish_edit();
    AssetManager& assets = document.world().assets();
    reflgen::Result<WorldFiles> files = document.files().as_played(document.world());
    const reflgen::Result<EngineConfig> config = files ? load_engine_config(assets) : files.error();
    auto game = config ? create_named<GameInstance>(config->m_game_instance) : config.error();
    if (!game) {
        return game.error();
    }
    (*game)->init({&assets, *config, set_up});
    std::unique_ptr<PlaySession> session(new PlaySession(*std::move(game)));
    const reflgen::Result<void> started =
        session->m_game->start({{document.files().url(), options.options}}, *std::move(files));
    if (!started) {
        return started.error();
    }
    return session;
}

PlaySession::~PlaySession() { m_game->shutdown(); }

void PlaySession::tick(float seconds, const InputState& input) {
    if (std::exchange(m_wants_step, false)) {
        m_game->tick(fixed_step, input);
    } else if (!m_is_paused) {
        m_game->tick(seconds, input);
    }
}

} // namespace sandbox
