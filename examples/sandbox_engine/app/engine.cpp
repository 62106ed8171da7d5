#include "app/engine.hpp"

#include "core/log.hpp"
#include "function/modules.hpp"

#include <reflgen/json.hpp>

namespace sandbox {

Engine::Engine(Options options) : m_options(std::move(options)), m_assets(m_options.root) {}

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
    add_engine_modules(m_world);
    m_world.set_editor_mode(m_options.editor);
    reflgen::Result<WorldFiles> files =
        WorldFiles::load(m_world, m_options.world.substr(0, url_end));
    if (!files) {
        return files.error();
    }
    m_files = *std::move(files);
    m_input = next_input();
    return m_options.no_render ? reflgen::Result<void>() : start_renderer();
}

reflgen::Result<void> Engine::start_renderer() {
    const glm::uvec2 size(m_options.size[0], m_options.size[1]);
    if (!m_options.headless) {
        auto window = Window::open(size, m_files.name() + " - reflgen sandbox");
        if (!window) {
            return window.error();
        }
        m_window = *std::move(window);
    }
    auto renderer = Renderer::create({m_window.get(), size, m_options.data / "shaders",
                                      m_options.validate, m_options.wireframe});
    if (!renderer) {
        return renderer.error();
    }
    m_renderer = *std::move(renderer);
    return {};
}

reflgen::Result<void> Engine::run(bool (*should_stop)()) {
    const bool is_fixed = m_options.frames || m_replay || !m_options.record.empty();
    // A window's swapchain sets the pace, but not to a fixed step.
    FrameClock clock({is_fixed, !m_options.frames && (is_fixed || !m_window)});
    const auto is_over = [&] {
        return clock.frames() == m_options.frames ||
               (m_options.seconds && clock.elapsed() >= *m_options.seconds) ||
               (m_window && m_window->should_close()) || should_stop();
    };
    while (!is_over()) {
        if (reflgen::Result<void> ran = run_frame(clock.begin_frame()); !ran) {
            return ran;
        }
        if (const std::optional<int> rate = m_window ? clock.take_rate() : std::nullopt) {
            m_window->set_title(m_files.name() + " - reflgen sandbox - " + std::to_string(*rate) +
                                " FPS");
        }
    }
    return m_frames == 0 ? render() : reflgen::Result<void>();
}

reflgen::Result<void> Engine::run_frame(float seconds) {
    ++m_frames;
    if (!m_options.record.empty()) {
        m_recording.append(m_input);
    }
    m_world.tick(seconds, m_input);
    reflgen::Result<void> rendered = render();
    m_input = next_input();
    return rendered;
}

reflgen::Result<void> Engine::render() {
    if (!m_renderer) {
        return {};
    }
    m_world.present(m_logic_side);
    std::swap(m_logic_side, m_render_side);
    return m_renderer->draw(m_render_side);
}

InputState Engine::next_input() {
    const InputState typed = m_window ? m_window->poll() : InputState();
    return m_replay ? m_replay->next() : typed;
}

bool Engine::write_outputs() {
    bool are_all_written = true;
    const auto write = [&](const std::filesystem::path& path, auto write_it) {
        if (const reflgen::Result<void> written =
                path.empty() ? reflgen::Result<void>() : write_it();
            !written) {
            log::error(written.error().message());
            are_all_written = false;
        }
    };
    write(m_options.save, [&] { return m_files.save(m_world, m_options.save); });
    write(m_options.record, [&] { return reflgen::json::save(m_options.record, m_recording); });
    write(m_options.screenshot, [&] { return write_screenshot(); });
    write(m_options.report, [&] { return write_report(); });
    return are_all_written;
}

reflgen::Result<void> Engine::write_screenshot() {
    const reflgen::Result<ImageAsset> picture = m_renderer->capture();
    return picture ? save_png(m_options.screenshot, *picture) : picture.error();
}

reflgen::Result<void> Engine::write_report() {
    const RenderStats stats = m_renderer ? m_renderer->stats() : RenderStats();
    const Report report{m_frames,
                        log::take_warnings(),
                        report_objects(m_world),
                        {stats.device, stats.draw_calls, stats.triangles, stats.pipelines_created}};
    return reflgen::json::save(m_options.report, report, {.replace_invalid_utf8 = true});
}

} // namespace sandbox
