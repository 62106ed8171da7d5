// The draw calls and the frame time of a large level.
#include "core/log.hpp"
#include "function/framework/objects.hpp"
#include "function/framework/world.hpp"
#include "function/modules.hpp"
#include "function/render/renderer.hpp"
#include "harness/report.hpp"
#include "sandbox/render_level.hpp"
#include "suites.hpp"

#include <fmt/core.h>

#include <chrono>
#include <stdexcept>

namespace bench {
namespace {

constexpr std::uint32_t draw_call_target = 100;
constexpr double gpu_milliseconds_target = 2;

template <class T> T checked(reflgen::Result<T> result) {
    if (!result) {
        throw std::runtime_error(result.error().message());
    }
    if constexpr (!std::is_void_v<T>) {
        return *std::move(result);
    }
}

template <class Job> double milliseconds_of(Job job) {
    const auto start = std::chrono::steady_clock::now();
    job();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
        .count();
}

/// The level's files go beside a copy of the sandbox's own, for their sky.
std::filesystem::path fresh_root() {
    std::filesystem::path root = BENCH_RENDER_FOLDER;
    std::filesystem::remove_all(root);
    std::filesystem::create_directories(root);
    std::filesystem::copy(BENCH_SANDBOX_DATA "/asset", root / "asset",
                          std::filesystem::copy_options::recursive);
    return root;
}

class Stage {
public:
    explicit Stage(std::uint32_t seed) : m_level(make_render_level(m_root, seed)) {
        sandbox::add_engine_modules(m_world);
        sandbox::spawn(m_world, m_level.objects);
        m_world.tick(1.0F / 60, {});
    }

    [[nodiscard]] std::string device() const { return m_renderer->stats().device; }

    Row measure(const std::string& title, const sandbox::View& view, bool sees_all) {
        checked(sandbox::save_png(m_root / (title + ".png"), draw_frames(view, 1)));
        const sandbox::RenderStats stats = m_renderer->stats();
        if (!sandbox::log::take_warnings().empty() ||
            (sees_all && stats.triangles < m_level.triangles)) {
            throw std::runtime_error("wrong result from: the renderer");
        }
        // Enough frames to fill a second, in which reading the last one back counts for little.
        int frames = 1;
        double total = 0;
        while ((total = milliseconds_of([&] { draw_frames(view, frames); })) < 1000) {
            frames *= 2;
        }
        return {title,
                fmt::format("{} (target {}: {})", stats.draw_calls, draw_call_target,
                            stats.draw_calls < draw_call_target ? "met" : "MISSED"),
                std::to_string(stats.triangles), decimal(m_presenting / frames, 2),
                against_target(total / frames, gpu_milliseconds_target)};
    }

private:
    /// Returns once the device has finished them all.
    sandbox::ImageAsset draw_frames(const sandbox::View& view, int frames) {
        m_presenting = 0;
        for (; frames > 0; --frames) {
            m_presenting += milliseconds_of([&] { m_world.present(m_snapshot); });
            m_snapshot.view = view;
            checked(m_renderer->draw(m_snapshot));
        }
        return checked(m_renderer->capture());
    }

    std::filesystem::path m_root = fresh_root();
    RenderLevel m_level;
    sandbox::AssetManager m_assets{m_root};
    sandbox::World m_world{m_assets};
    sandbox::RenderSnapshot m_snapshot;
    std::unique_ptr<sandbox::Renderer> m_renderer = checked(sandbox::Renderer::create(
        {.size = {1920, 1080}, .shaders = BENCH_SANDBOX_DATA "/shaders"}));
    double m_presenting = 0;
};

} // namespace

void run_render_suite(const Options& options) {
    Stage stage(options.seed);
    const sandbox::View inside{{1.5F, 1.5F, 5}, glm::normalize(glm::vec3(1, 0.4F, -0.2F))};
    const sandbox::View above{{0, -290, 190}, glm::normalize(glm::vec3(0, 240, -190))};
    print_table(
        {{"10,000 objects at 1080p", "draw calls", "triangles", "Present systems, ms", "frame, ms"},
         stage.measure("inside", inside, false),
         stage.measure("above", above, true)});
    fmt::print("On {}. The frame's target is for a real GPU. The pictures are in {}.\n\n",
               stage.device(), BENCH_RENDER_FOLDER);
}

} // namespace bench
