#include "app/engine.hpp"

#include "core/log.hpp"
#include "editor/document/rescue.hpp"
#include "editor/editor.hpp"
#include "function/modules.hpp"

#include <reflgen/json.hpp>

namespace sandbox {
namespace {

std::string title_of(Workspace& workspace) {
    const Document& document = workspace.document();
    std::string title = document.files().name() + (document.is_dirty() ? "*" : "");
    if (workspace.is_asking()) {
        title += " (save?)";
    } else if (const PlaySession* game = workspace.game()) {
        title += game->is_paused() ? " (paused)" : " (playing)";
    }
    return title + " - reflgen sandbox editor";
}

} // namespace

Engine::Engine(Options options)
    : m_options(std::move(options)), m_assets(m_options.root), m_scripts(m_assets, m_options.data) {
}

Engine::~Engine() = default;

reflgen::Result<void> Engine::start() {
    if (!m_options.input.empty()) {
        auto recording = reflgen::json::load<InputRecording>(m_options.input, {.strict = true});
        if (!recording) {
            return recording.error();
        }
        m_replay.emplace(*std::move(recording));
    }
    if (!m_options.no_render) {
        m_assets.in_background([this] { return &load_environment(m_assets); });
    }
    const std::size_t url_end = m_options.world.find('?');
    if (url_end != std::string::npos) {
        log::warn("--world: nothing uses the options " + m_options.world.substr(url_end));
    }
    if (reflgen::Result<void> loaded = load_world(m_options.world.substr(0, url_end)); !loaded) {
        return loaded;
    }
    m_input = next_input();
    return m_options.no_render ? reflgen::Result<void>() : start_renderer();
}

reflgen::Result<void> Engine::load_world(const std::string& url) {
    const WorldSetup set_up = [this](World& world) {
        add_engine_modules(world);
        m_scripts.attach(world);
    };
    if (m_options.editor) {
        auto document = Document::open(m_assets, url, set_up);
        if (!document) {
            return document.error();
        }
        m_workspace = std::make_unique<Workspace>(*std::move(document), set_up);
        return {};
    }
    set_up(m_world);
    reflgen::Result<WorldFiles> files = WorldFiles::load(m_world, url);
    if (!files) {
        return files.error();
    }
    m_files = *std::move(files);
    return {};
}

reflgen::Result<void> Engine::start_renderer() {
    const glm::uvec2 size(m_options.size[0], m_options.size[1]);
    if (!m_options.headless) {
        auto window = Window::open(size, "reflgen sandbox");
        if (!window) {
            return window.error();
        }
        m_window = *std::move(window);
        update_title(std::nullopt);
    }
    auto renderer = Renderer::create({m_window.get(), size, m_options.data / "shaders",
                                      m_options.validate, m_options.wireframe});
    if (!renderer) {
        return renderer.error();
    }
    m_renderer = *std::move(renderer);
    if (m_workspace) {
        m_editor =
            std::make_unique<Editor>(*m_workspace, m_scripts, m_window.get(), size, m_options.data);
        if (m_replay) {
            m_editor->show_world_camera();
        }
    }
    return {};
}

reflgen::Result<void> Engine::run(bool (*should_stop)()) {
    const bool is_fixed = m_options.frames || m_replay || !m_options.record.empty();
    // A window's swapchain sets the pace, but not to a fixed step.
    FrameClock clock({is_fixed, !m_options.frames && (is_fixed || !m_window)});
    const auto is_over = [&] {
        return clock.frames() == m_options.frames ||
               (m_options.seconds && clock.elapsed() >= *m_options.seconds) || is_closed() ||
               should_stop();
    };
    while (!is_over()) {
        if (reflgen::Result<void> ran = run_frame(clock.begin_frame()); !ran) {
            return ran;
        }
        if (m_window) {
            update_title(clock.take_rate());
        }
    }
    if (m_frames > 0) {
        return {};
    }
    if (m_editor) {
        m_editor->update(0);
    }
    return render();
}

bool Engine::is_closed() const {
    // The editor may first have a question.
    return m_workspace ? m_workspace->has_quit() : m_window && m_window->should_close();
}

void Engine::update_title(std::optional<int> rate) {
    const std::string title =
        m_workspace ? title_of(*m_workspace) : m_files.name() + " - reflgen sandbox";
    m_rate = rate ? rate : m_rate;
    if (std::exchange(m_title, title) != title || rate) {
        m_window->set_title(m_rate ? title + " - " + std::to_string(*m_rate) + " FPS" : title);
    }
}

reflgen::Result<void> Engine::run_frame(float seconds) {
    ++m_frames;
    m_scripts.update();
    if (m_editor) {
        const InputState from_view = m_editor->update(seconds);
        m_input = m_replay ? m_input : from_view;
    }
    if (!m_options.record.empty()) {
        m_recording.append(m_input);
    }
    if (m_workspace) {
        m_workspace->tick(seconds, m_input);
    } else {
        m_world.tick(seconds, m_input);
    }
    reflgen::Result<void> rendered = render();
    m_input = next_input();
    return rendered;
}

reflgen::Result<void> Engine::render() {
    if (!m_renderer) {
        return {};
    }
    if (m_editor) {
        m_editor->present(m_logic_side);
    } else {
        m_world.present(m_logic_side);
    }
    std::swap(m_logic_side, m_render_side);
    return m_renderer->draw(m_render_side);
}

InputState Engine::next_input() {
    const InputState typed = m_window ? m_window->poll() : InputState();
    return m_replay ? m_replay->next() : typed;
}

bool Engine::write_outputs() {
    bool are_all_written = true;
    if (m_workspace && !m_workspace->has_quit()) {
        if (m_editor) {
            m_editor->finish_typing();
        }
        are_all_written = shown_if_failed(rescue_unsaved_work(m_workspace->document()));
    }
    const auto write = [&](const std::filesystem::path& path, auto write_it) {
        if (const reflgen::Result<void> written =
                path.empty() ? reflgen::Result<void>() : write_it();
            !written) {
            log::error(written.error().message());
            are_all_written = false;
        }
    };
    write(m_options.save, [&] { return write_save(); });
    write(m_options.record, [&] { return reflgen::json::save(m_options.record, m_recording); });
    write(m_options.screenshot, [&] { return write_screenshot(); });
    write(m_options.report, [&] { return write_report(); });
    return are_all_written;
}

reflgen::Result<void> Engine::write_save() {
    if (!m_workspace) {
        return m_files.save(m_world, m_options.save);
    }
    Document& document = m_workspace->document();
    return document.files().save(document.world(), m_options.save);
}

reflgen::Result<void> Engine::write_screenshot() {
    const reflgen::Result<ImageAsset> picture = m_renderer->capture();
    return picture ? save_png(m_options.screenshot, *picture) : picture.error();
}

reflgen::Result<void> Engine::write_report() {
    const RenderStats stats = m_renderer ? m_renderer->stats() : RenderStats();
    const Report report{m_frames,
                        log::take_warnings(),
                        report_objects(m_workspace ? m_workspace->world() : m_world),
                        {stats.device, stats.draw_calls, stats.triangles, stats.pipelines_created},
                        report_scripts(m_scripts)};
    return reflgen::json::save(m_options.report, report, {.replace_invalid_utf8 = true});
}

} // namespace sandbox
