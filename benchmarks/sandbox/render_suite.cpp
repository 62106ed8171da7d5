// The draw calls and the frame time of a large level.
#include "core/fixed_step.hpp"
#include "core/log.hpp"
#include "function/framework/objects.hpp"
#include "function/framework/world.hpp"
#include "function/modules.hpp"
#include "function/render/renderer.hpp"
#include "harness/clocks.hpp"
#include "harness/report.hpp"
#include "sandbox/render_level.hpp"
#include "suites.hpp"

#include <fmt/format.h>

#include <chrono>
#include <limits>
#include <stdexcept>

namespace bench {
namespace {

constexpr std::uint32_t draw_call_target = 100;
constexpr double gpu_milliseconds_target = 2;

template <class T> T checked(reflgen::Result<T>&& result) {
    if (!result) {
        throw std::runtime_error(result.error().message());
    }
    if constexpr (!std::is_void_v<T>) {
        return *std::move(result);
    }
}

/// The level's files go beside a copy of the sandbox's own, for their sky.
std::filesystem::path fresh_root(const std::string& name) {
    std::filesystem::path root = std::filesystem::path(BENCH_WORK_FOLDER) / "render_level" / name;
    std::filesystem::remove_all(root);
    std::filesystem::create_directories(root);
    std::filesystem::copy(BENCH_SANDBOX_DATA "/asset", root / "asset",
                          std::filesystem::copy_options::recursive);
    return root;
}

struct Outlook {
    std::string name;
    sandbox::View view;
    bool sees_all;
};

class Stage {
public:
    Stage(Detail detail, std::uint32_t seed)
        : m_name(detail == Detail::Low ? "simple" : "detailed"), m_root(fresh_root(m_name)),
          m_level(make_render_level(m_root, detail, seed)) {
        sandbox::add_engine_modules(m_world);
        for (const sandbox::ObjectInstanceRes& instance : m_level) {
            sandbox::spawn(m_world, instance);
        }
        m_world.tick(sandbox::fixed_step, {});
    }

    [[nodiscard]] std::string device() const { return m_renderer->stats().device; }

    Row measure(const Outlook& outlook) {
        checked(sandbox::save_png(m_root / (outlook.name + ".png"), draw_frames(outlook.view, 1)));
        const sandbox::RenderStats stats = m_renderer->stats();
        // No level of detail has fewer.
        constexpr std::size_t least_triangles = 8;
        if (!sandbox::log::take_warnings().empty() ||
            (outlook.sees_all && stats.triangles < least_triangles * m_level.size())) {
            throw std::runtime_error("wrong result from: the renderer");
        }
        // Enough frames to fill a second, in which reading the last one back counts for little.
        m_quickest_frame = std::numeric_limits<double>::infinity();
        int frames = 1;
        double total = 0;
        while ((total = milliseconds_of([&] { draw_frames(outlook.view, frames); })) < 1000) {
            frames *= 2;
        }
        Row row{m_name + " meshes, from " + outlook.name,
                fmt::format("{} (target {}: {})", stats.draw_calls, draw_call_target,
                            stats.draw_calls < draw_call_target ? "met" : "MISSED"),
                std::to_string(stats.triangles), decimal(m_quickest_frame, 2)};
        std::vector<double> passes = m_renderer->stats().gpu_milliseconds;
        passes.resize(sandbox::timed_passes.size(), std::numeric_limits<double>::quiet_NaN());
        for (const double pass : passes) {
            row.push_back(decimal(pass, 2));
        }
        row.push_back(against_target(total / frames, gpu_milliseconds_target));
        return row;
    }

private:
    /// Returns once the device has finished them all.
    sandbox::ImageAsset draw_frames(const sandbox::View& view, int frames) {
        const auto draw_frame = [&] {
            m_world.present(m_snapshot);
            m_snapshot.view = view;
            checked(m_renderer->draw(m_snapshot));
        };
        for (; frames > 0; --frames) {
            m_quickest_frame = std::min(m_quickest_frame, milliseconds_of(draw_frame));
        }
        return checked(m_renderer->capture());
    }

    std::string m_name;
    std::filesystem::path m_root;
    std::vector<sandbox::ObjectInstanceRes> m_level;
    sandbox::AssetManager m_assets{m_root};
    sandbox::World m_world{m_assets};
    sandbox::RenderSnapshot m_snapshot;
    std::unique_ptr<sandbox::Renderer> m_renderer = checked(sandbox::Renderer::create(
        {.size = {1920, 1080}, .shaders = BENCH_SANDBOX_DATA "/shaders"}));
    /// The first frames of a run do not wait for the device, so this is the CPU's share.
    double m_quickest_frame = 0;
};

} // namespace

void run_render_suite(const Options& options) {
    const std::array outlooks{
        Outlook{"inside", {{1.5F, 1.5F, 5}, glm::normalize(glm::vec3(1, 0.4F, -0.2F))}, false},
        Outlook{"above", {{0, -290, 190}, glm::normalize(glm::vec3(0, 240, -190))}, true}};
    Row heading{"10,000 objects at 1080p, ms", "draw calls", "triangles", "CPU at best"};
    heading.insert(heading.end(), sandbox::timed_passes.begin(), sandbox::timed_passes.end());
    heading.emplace_back("frame");
    std::vector<Row> rows{heading};
    std::string device;
    for (const Detail detail : {Detail::Low, Detail::High}) {
        Stage stage(detail, options.seed);
        device = stage.device();
        for (const Outlook& outlook : outlooks) {
            rows.push_back(stage.measure(outlook));
        }
    }
    print_table(rows);
    fmt::print("On {}. The frame's target is for a real GPU. The pictures are in {}.\n\n", device,
               BENCH_WORK_FOLDER "/render_level");
}

} // namespace bench
