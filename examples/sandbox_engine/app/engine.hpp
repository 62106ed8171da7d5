#pragma once

#include "app/frame_clock.hpp"
#include "app/options.hpp"
#include "app/report.hpp"
#include "function/framework/world_files.hpp"
#include "function/render/renderer.hpp"
#include "platform/input_recording.hpp"

#include <memory>
#include <optional>

namespace sandbox {

/// One run of the program: it owns everything, and holds the main loop.
class Engine {
public:
    explicit Engine(Options options);

    reflgen::Result<void> start();
    /// Until the options' limit, the window's closing, or `should_stop`.
    reflgen::Result<void> run(bool (*should_stop)());
    /// Writes each file that the options ask for, even if another fails. Returns false if one did.
    bool write_outputs();

private:
    reflgen::Result<void> start_renderer();
    reflgen::Result<void> run_frame(float seconds);
    reflgen::Result<void> render();
    InputState next_input();
    reflgen::Result<void> write_screenshot();
    reflgen::Result<void> write_report();

    Options m_options;
    AssetManager m_assets;
    World m_world{m_assets};
    WorldFiles m_files;
    std::unique_ptr<Window> m_window;
    std::unique_ptr<Renderer> m_renderer;
    /// Logic fills one while the renderer has the other.
    RenderSnapshot m_logic_side;
    RenderSnapshot m_render_side;

    InputState m_input;
    std::optional<InputReplay> m_replay;
    InputRecording m_recording;
    std::uint64_t m_frames = 0;
};

} // namespace sandbox
