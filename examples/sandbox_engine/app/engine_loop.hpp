#pragma once

#include "app/engine.hpp"
#include "function/render/renderer.hpp"
#include "hot_reload/scripts.hpp"
#include "platform/input_recording.hpp"

#include <memory>
#include <optional>

namespace sandbox {

/// One run of the program. It owns everything, and destroys it in the reverse order.
class EngineLoop {
public:
    explicit EngineLoop(Options options);
    EngineLoop(const EngineLoop&) = delete;
    EngineLoop& operator=(const EngineLoop&) = delete;
    ~EngineLoop();

    /// PreInit, Init and Start.
    reflgen::Result<void> start();
    /// Ticks until the options' limit, the engine's wish, or `should_stop`.
    reflgen::Result<void> run(bool (*should_stop)());
    /// Stops the engine, and writes each file that the options ask for, even if something fails.
    /// Returns false if it did.
    bool finish();

private:
    reflgen::Result<void> pre_init();
    reflgen::Result<void> init();
    reflgen::Result<void> start_renderer();
    void update_title(std::optional<int> rate);
    reflgen::Result<void> tick(float seconds);
    reflgen::Result<void> render();
    reflgen::Result<void> write_screenshot();
    reflgen::Result<void> write_report(const reflgen::Result<void>& stopped);

    Options m_options;
    EngineConfig m_config;
    AssetManager m_assets;
    std::unique_ptr<Scripts> m_scripts;
    std::unique_ptr<Window> m_window;
    std::unique_ptr<Renderer> m_renderer;
    reflgen::Ptr<Engine> m_engine;
    /// Logic fills one while the renderer has the other.
    RenderSnapshot m_logic_side;
    RenderSnapshot m_render_side;

    std::optional<InputReplay> m_replay;
    InputRecording m_recording;
    std::uint64_t m_frames = 0;
    /// Without the rate.
    std::string m_title;
    std::optional<int> m_rate;
};

} // namespace sandbox
