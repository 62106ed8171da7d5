#pragma once

#include "app/frame_clock.hpp"
#include "app/options.hpp"
#include "app/report.hpp"
#include "editor/document/workspace.hpp"
#include "function/framework/world_files.hpp"
#include "function/render/renderer.hpp"
#include "function/script/scripts.hpp"
#include "platform/input_recording.hpp"

#include <memory>
#include <optional>

namespace sandbox {

class Editor;

/// One run of the program: it owns everything, and holds the main loop.
class Engine {
public:
    explicit Engine(Options options);
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;
    ~Engine();

    reflgen::Result<void> start();
    /// Until the options' limit, the window's closing, or `should_stop`.
    reflgen::Result<void> run(bool (*should_stop)());
    /// Writes each file that the options ask for, and the editor's unsaved work, even if another
    /// fails. Returns false if one did.
    bool write_outputs();

private:
    reflgen::Result<void> load_world(const std::string& url);
    reflgen::Result<void> start_renderer();
    [[nodiscard]] bool is_closed() const;
    void update_title(std::optional<int> rate);
    reflgen::Result<void> run_frame(float seconds);
    reflgen::Result<void> render();
    InputState next_input();
    reflgen::Result<void> write_save();
    reflgen::Result<void> write_screenshot();
    reflgen::Result<void> write_report();

    Options m_options;
    AssetManager m_assets;
    Scripts m_scripts;
    /// These two are empty under --editor, whose workspace has its own.
    World m_world{m_assets};
    WorldFiles m_files;
    std::unique_ptr<Workspace> m_workspace;
    std::unique_ptr<Window> m_window;
    /// The workspace's panels. Null under --no-render.
    std::unique_ptr<Editor> m_editor;
    std::unique_ptr<Renderer> m_renderer;
    /// Logic fills one while the renderer has the other.
    RenderSnapshot m_logic_side;
    RenderSnapshot m_render_side;

    InputState m_input;
    std::optional<InputReplay> m_replay;
    InputRecording m_recording;
    std::uint64_t m_frames = 0;
    /// Without the rate.
    std::string m_title;
    std::optional<int> m_rate;
};

} // namespace sandbox
