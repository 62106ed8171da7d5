#include "app/engine_loop.hpp"

#include "app/frame_clock.hpp"
#include "app/report.hpp"
#include "core/log.hpp"
#include "flow/base/classes.hpp"
#include "flow/base/steps.hpp"
#include "flow/streaming/streaming.hpp"
#include "function/modules.hpp"
#include "hot_reload/trust.hpp"

#include <reflgen/json.hpp>

namespace sandbox {
namespace {

bool has_fixed_step(const Options& options) {
    return options.frames || !options.input.empty() || !options.record.empty();
}

} // namespace

EngineLoop::EngineLoop(Options options) : m_options(std::move(options)), m_assets(m_options.root) {}

EngineLoop::~EngineLoop() {
    note_step("Shutdown");
    m_engine = nullptr;
    note_step("Exit");
}

reflgen::Result<void> EngineLoop::start() {
    note_step("PreInit");
    if (reflgen::Result<void> done = pre_init(); !done) {
        return done;
    }
    note_step("Init");
    if (reflgen::Result<void> done = init(); !done) {
        return done;
    }
    note_step("Start");
    return m_engine->start();
}

reflgen::Result<void> EngineLoop::pre_init() {
    if (!m_options.input.empty()) {
        auto recording = reflgen::json::load<InputRecording>(m_options.input, {.strict = true});
        if (!recording) {
            return recording.error();
        }
        m_replay.emplace(*std::move(recording));
    }
    reflgen::Result<EngineConfig> config = load_engine_config(m_assets);
    if (!config) {
        return config.error();
    }
    m_config = *std::move(config);
    m_scripts = std::make_unique<Scripts>(m_assets, m_options.data, is_trusted);
    return {};
}

reflgen::Result<void> EngineLoop::init() {
    if (!m_options.no_render) {
        m_assets.in_background([this] { return &load_environment(m_assets); });
        if (reflgen::Result<void> started = start_renderer(); !started) {
            return started;
        }
    }
    const std::string& name = m_options.editor ? m_config.m_editor_engine : m_config.m_game_engine;
    note_step("CreateEngine", name);
    auto engine = create_named<Engine>(name);
    if (!engine) {
        return reflgen::Error(std::string(engine_config_url) + ": " + engine.error().message());
    }
    m_engine = *std::move(engine);
    const WorldSetup set_up = [this](World& world) {
        add_engine_modules(world);
        m_scripts->attach(world);
        world.service<StreamingSettings>() = {has_fixed_step(m_options), !m_options.no_render};
    };
    return m_engine->init(
        {&m_options, {&m_assets, m_config, set_up}, m_scripts.get(), m_window.get()});
}

reflgen::Result<void> EngineLoop::start_renderer() {
    const glm::uvec2 size(m_options.size[0], m_options.size[1]);
    if (!m_options.headless) {
        auto window = Window::open(size, "reflgen sandbox");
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

reflgen::Result<void> EngineLoop::run(bool (*should_stop)()) {
    const bool is_fixed = has_fixed_step(m_options);
    const bool is_networked = m_options.listen || m_options.connect;
    // A window's swapchain sets the pace, but not to a fixed step.
    FrameClock clock({is_fixed, (!m_options.frames || is_networked) && (is_fixed || !m_window)});
    const auto is_over = [&] {
        return clock.frames() == m_options.frames ||
               (m_options.seconds && clock.elapsed() >= *m_options.seconds) ||
               m_engine->wants_to_quit() || should_stop();
    };
    note_step("Tick");
    while (!is_over()) {
        if (reflgen::Result<void> ran = tick(clock.begin_frame()); !ran) {
            return ran;
        }
        if (m_window) {
            update_title(clock.take_rate());
        }
    }
    if (m_frames > 0) {
        return {};
    }
    m_engine->read_input({}, 0);
    return render();
}

void EngineLoop::update_title(std::optional<int> rate) {
    const std::string title = m_engine->title();
    m_rate = rate ? rate : m_rate;
    if (std::exchange(m_title, title) != title || rate) {
        m_window->set_title(m_rate ? title + " - " + std::to_string(*m_rate) + " FPS" : title);
    }
}

reflgen::Result<void> EngineLoop::tick(float seconds) {
    ++m_frames;
    if (m_scripts->update()) {
        m_engine->forget_types();
    }
    InputState input = m_engine->read_input(m_window ? m_window->poll() : InputState(), seconds);
    if (m_replay) {
        input = m_engine->is_joining() ? InputState() : m_replay->next();
    }
    if (!m_options.record.empty() && !m_engine->is_joining()) {
        m_recording.append(input);
    }
    m_engine->tick(seconds, input);
    return render();
}

reflgen::Result<void> EngineLoop::render() {
    if (!m_renderer) {
        return {};
    }
    m_engine->present(m_logic_side);
    std::swap(m_logic_side, m_render_side);
    return m_renderer->draw(m_render_side);
}

bool EngineLoop::finish() {
    const reflgen::Result<void> stopped = m_engine->stop();
    bool is_all_done = log::check(stopped);
    const auto write = [&](const std::filesystem::path& path, auto write_it) {
        is_all_done = (path.empty() || log::check(write_it())) && is_all_done;
    };
    write(m_options.save, [&] { return m_engine->save(m_options.save); });
    write(m_options.save_game, [&] { return m_engine->save_game(m_options.save_game); });
    write(m_options.record, [&] { return reflgen::json::save(m_options.record, m_recording); });
    write(m_options.screenshot, [&] { return write_screenshot(); });
    write(m_options.report, [&] { return write_report(stopped); });
    return is_all_done;
}

reflgen::Result<void> EngineLoop::write_screenshot() {
    const reflgen::Result<ImageAsset> picture = m_renderer->capture();
    return picture ? save_png(m_options.screenshot, *picture) : picture.error();
}

reflgen::Result<void> EngineLoop::write_report(const reflgen::Result<void>& stopped) {
    const RenderStats stats = m_renderer ? m_renderer->stats() : RenderStats();
    Report report{m_frames,
                  log::take_warnings(),
                  report_objects(m_engine->world()),
                  {stats.device, stats.draw_calls, stats.triangles, stats.pipelines_created},
                  report_scripts(*m_scripts),
                  report_match(m_engine->world()),
                  status_of(m_engine->world())};
    if (!stopped) {
        report.m_warnings.push_back(stopped.error().message());
    }
    return reflgen::json::save(m_options.report, report, {.replace_invalid_utf8 = true});
}

} // namespace sandbox
