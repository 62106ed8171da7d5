// The longest frame of logic while a large level streams in, and out.
#include "core/fixed_step.hpp"
#include "core/log.hpp"
#include "flow/streaming/streaming.hpp"
#include "function/framework/objects.hpp"
#include "function/framework/world.hpp"
#include "function/modules.hpp"
#include "function/physics/physics.hpp"
#include "function/physics/rigid_body_component.hpp"
#include "harness/clocks.hpp"
#include "harness/report.hpp"
#include "resource/level.hpp"
#include "sandbox/render_level.hpp"
#include "suites.hpp"

#include <fmt/format.h>

#include <chrono>
#include <stdexcept>
#include <thread>

namespace bench {
namespace {

constexpr double frame_milliseconds_target = 8;
constexpr const char* streamed_url = "large.level.json";

void check_streaming(bool is_right) {
    if (!is_right || !sandbox::log::take_warnings().empty()) {
        throw std::runtime_error("wrong result from: streaming");
    }
}

/// The render suite's, with a box for each object. The first of them is the ground.
std::size_t write_level(sandbox::AssetManager& assets, std::size_t falling, std::uint32_t seed) {
    std::filesystem::create_directories(assets.root());
    sandbox::LevelRes level;
    level.m_objects = make_render_level(assets.root(), Detail::Low, seed);
    for (std::size_t index = 0; index < level.m_objects.size(); ++index) {
        auto box = reflgen::make_ptr<sandbox::Box>();
        box->m_half_extents = {1, 1, 1};
        auto body = reflgen::make_ptr<sandbox::RigidBodyComponent>();
        sandbox::RigidBodyShape& shape = body->m_rigidbody_res.m_shapes.emplace_back();
        shape.m_geometry = std::move(box);
        shape.m_local_transform.m_position.z = index == 0 ? -1 : 1;
        const bool falls = falling > 0 && (index + 1) % (level.m_objects.size() / falling) == 0;
        body->m_rigidbody_res.m_inverse_mass = falls ? 1 : 0;
        level.m_objects[index].m_instanced_components.emplace_back(std::move(body));
    }
    check_streaming(static_cast<bool>(assets.save(streamed_url, reflgen::Ref{level})));
    return level.m_objects.size();
}

/// Ticks 60 times a second until it is done.
template <class IsDone> Row time_frames(std::string name, sandbox::World& world, IsDone is_done) {
    using Clock = std::chrono::steady_clock;
    int frames = 0;
    double longest = 0;
    std::chrono::duration<double, std::milli> longest_by_clock{};
    for (; !is_done(); ++frames) {
        const Clock::time_point start = Clock::now();
        const double before = thread_milliseconds();
        world.tick(sandbox::fixed_step, {});
        longest = std::max(longest, thread_milliseconds() - before);
        longest_by_clock =
            std::max<decltype(longest_by_clock)>(longest_by_clock, Clock::now() - start);
        check_streaming(frames < 10'000);
        std::this_thread::sleep_until(start + std::chrono::microseconds(16'667));
    }
    return {std::move(name), std::to_string(frames),
            against_target(longest, frame_milliseconds_target),
            decimal(longest_by_clock.count(), 2)};
}

void stream_in_and_out(std::size_t falling, std::uint32_t seed, std::vector<Row>& rows) {
    sandbox::AssetManager assets(std::filesystem::path(BENCH_WORK_FOLDER) / "streaming");
    const std::size_t count = write_level(assets, falling, seed);
    sandbox::World world(assets);
    sandbox::add_engine_modules(world);
    sandbox::add_streaming_module(world);
    sandbox::StreamingLevel request;
    request.m_level_url = streamed_url;
    request.m_is_requested = true;
    auto& level = *sandbox::add_component(world.create_object("Streamer"), reflgen::Ref{request})
                       ->as<sandbox::StreamingLevel>();

    const std::string name = falling > 0 ? fmt::format("{} dynamic, ", falling) : "all static, ";
    rows.push_back(time_frames(name + "in", world, [&] { return level.m_is_loaded; }));
    check_streaming(world.objects().size() == count + 1 &&
                    std::ranges::count(world.objects(), nullptr, sandbox::find_body) == 1);
    // Until the bodies sleep, so that the time is the unloading's and not the solver's.
    for (int frame = 0; frame < 180; ++frame) {
        world.tick(sandbox::fixed_step, {});
    }
    level.m_is_requested = false;
    rows.push_back(time_frames(name + "out", world, [&] { return world.levels().size() == 1; }));
    check_streaming(world.objects().size() == 1);
}

} // namespace

void run_streaming_suite(const Options& options) {
    std::vector<Row> rows{{"10,000 objects with a mesh and a body", "frames",
                           "longest frame, ms of CPU", "by the clock, ms"}};
    for (const std::size_t falling : {0U, 100U, 1000U}) {
        stream_in_and_out(falling, options.seed, rows);
    }
    print_table(rows);
}

} // namespace bench
