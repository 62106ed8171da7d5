#pragma once

#include "app/options.hpp"
#include "flow/game_instance.hpp"

#include <reflgen/annotations.hpp>

namespace sandbox {

class Scripts;
class Window;

/// What the loop lends its engine. All of it outlives the engine.
struct EngineHost {
    const Options* options = nullptr;
    GameHost game;
    Scripts* scripts = nullptr;
    /// Null unless there is one.
    Window* window = nullptr;
};

/// What the program runs: a game, or the editor. The config file names its class.
CLASS(Engine, WhiteListFields) {
    REFLECTION_BODY(Engine);

public:
    virtual ~Engine() = default;

    virtual reflgen::Result<void> init(const EngineHost& host) = 0;
    virtual reflgen::Result<void> start() = 0;
    /// Before each tick. Returns what the tick is given, unless input is being replayed.
    virtual InputState read_input(const InputState& from_window, float seconds) = 0;
    virtual void tick(float seconds, const InputState& input) = 0;
    virtual void present(RenderSnapshot& snapshot) = 0;
    /// The last frame has run. The outputs are written next, and then it is destroyed.
    virtual reflgen::Result<void> stop() = 0;

    /// A script's library has been swapped.
    virtual void forget_types() {}
    /// Recorded input waits meanwhile.
    [[nodiscard]] virtual bool is_joining() const { return false; }
    [[nodiscard]] virtual bool wants_to_quit() const = 0;
    [[nodiscard]] virtual std::string title() const = 0;
    /// The one that is shown.
    virtual World& world() = 0;
    virtual reflgen::Result<void> save(const std::filesystem::path& root) = 0;
    virtual reflgen::Result<void> save_game(const std::filesystem::path& /*file*/) {
        return reflgen::Error("this engine cannot save a game");
    }
};

/// The URL of --world, where the config fills in a missing path.
inline Url world_url(const EngineHost& host) {
    Url url = Url::parse(host.options->world);
    const Url usual = Url::parse(host.game.config.m_default_world);
    if (url.path.empty()) {
        url.path = usual.path;
        url.options.insert(usual.options.begin(), usual.options.end());
    }
    return url;
}

} // namespace sandbox
