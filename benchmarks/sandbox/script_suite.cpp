// From saving a script to running it, and what the swap costs a frame.
#include "core/fixed_step.hpp"
#include "function/framework/objects.hpp"
#include "function/modules.hpp"
#include "function/transform/transform_component.hpp"
#include "harness/clocks.hpp"
#include "harness/process.hpp"
#include "harness/report.hpp"
#include "hot_reload/new_script.hpp"
#include "hot_reload/scripts.hpp"
#include "hot_reload/text_file.hpp"
#include "suites.hpp"

#include <reflgen/registry.hpp>

#include <algorithm>
#include <chrono>
#include <stdexcept>

namespace bench {
namespace {

using Milliseconds = std::chrono::duration<double, std::milli>;

double median_of(std::vector<double> times) {
    std::ranges::sort(times);
    return times[times.size() / 2];
}

/// A game at 60 frames a second, with a new script on 10,000 objects.
class ScriptedGame {
public:
    explicit ScriptedGame(const std::filesystem::path& root)
        : m_source(*sandbox::create_script(root, BENCH_SANDBOX_DATA, "Spin")), m_assets(root) {
        if (m_scripts.statuses().at(0).loads != 1) {
            throw std::runtime_error("the new script did not load");
        }
        sandbox::add_engine_modules(m_world);
        m_scripts.attach(m_world);
        sandbox::ObjectInstanceRes instance;
        instance.m_instanced_components.emplace_back(
            reflgen::make_ptr<sandbox::TransformComponent>());
        *reflgen::Ref{instance.m_instanced_components.emplace_back()}.emplace(
            *reflgen::find_type("Spin"));
        for (int count = 0; count < 10'000; ++count) {
            sandbox::spawn(m_world, instance);
        }
        m_world.tick(sandbox::fixed_step, {});
    }

    /// Inserts the text before the mark, and plays until that runs. Returns how long it took.
    double edit(const std::string& mark, const std::string& text) {
        std::string source = sandbox::contents_of(m_source);
        const std::uint32_t loads = m_scripts.statuses().at(0).loads;
        const float turned_before = turned();
        const double taken = milliseconds_of([&] {
            bool has_swapped =
                !sandbox::write_contents(m_source, source.insert(source.find(mark), text));
            while (!has_swapped && m_scripts.statuses().at(0).failed_builds == 0) {
                const double frame = milliseconds_of([&] {
                    has_swapped = m_scripts.update();
                    m_world.tick(sandbox::fixed_step, {});
                });
                (has_swapped ? swap_frames : other_frames).push_back(frame);
                std::this_thread::sleep_for(
                    Milliseconds(has_swapped ? 0 : 1000 * sandbox::fixed_step - frame));
            }
        });
        if (m_scripts.statuses().at(0).loads != loads + 1 || turned() <= turned_before) {
            throw std::runtime_error("wrong result from: the reload");
        }
        return taken;
    }

    [[nodiscard]] const std::filesystem::path& source() const { return m_source; }

    std::vector<double> swap_frames;
    std::vector<double> other_frames;

private:
    [[nodiscard]] float turned() const {
        const reflgen::Ref spin =
            sandbox::live_component(m_world.objects().back(), *reflgen::find_type("Spin"));
        return *spin.at("turned")->get<float>();
    }

    std::filesystem::path m_source;
    sandbox::AssetManager m_assets;
    sandbox::Scripts m_scripts{m_assets, BENCH_SANDBOX_DATA,
                               [](const std::filesystem::path& /*root*/) { return true; }};
    sandbox::World m_world{m_assets};
};

/// The script alone, with its system kept, as a programmer would build it by hand.
double time_bare_build(const sandbox::ScriptToolchain& toolchain, bool is_precompiled,
                       const std::filesystem::path& source) {
    const std::filesystem::path unit = toolchain.work_folder() / "bare.cpp";
    std::ignore = sandbox::write_contents(
        unit, sandbox::contents_of(source) + "auto* kept = &sandbox::scripts::Spin::update;\n");
    Command command = toolchain.compiler();
    // Its last two words name the precompiled headers.
    command.resize(command.size() - (is_precompiled ? 0 : 2));
    command.insert(command.end(), {unit, "-shared", "-o", toolchain.work_folder() / "bare.so"});
    return milliseconds_of([&] { run_program(command); });
}

} // namespace

void run_script_suite(const Options& options) {
    const std::filesystem::path root = std::filesystem::path(BENCH_WORK_FOLDER) / "scripted_game";
    std::filesystem::remove_all(root);
    ScriptedGame game(root);
    sandbox::ScriptToolchain toolchain(root, BENCH_SANDBOX_DATA);
    toolchain.precompile({});

    std::vector<double> bare;
    std::vector<double> precompiled;
    std::vector<double> code;
    std::vector<double> fields;
    for (int round = 0; round < options.rounds; ++round) {
        bare.push_back(time_bare_build(toolchain, false, game.source()));
        precompiled.push_back(time_bare_build(toolchain, true, game.source()));
        code.push_back(game.edit("self.m_turned +=", "self.m_speed += 1;\n"));
        fields.push_back(
            game.edit("/// In degrees", "int m_field" + std::to_string(round) + " = 0;\n"));
    }
    const auto row = [&](const char* name, const std::vector<double>& times) {
        constexpr double target = 1.5;
        return Row{name, decimal(median_of(times)),
                   against_target(median_of(times) / median_of(bare), target),
                   against_target(median_of(times) / median_of(precompiled), target)};
    };
    print_table({{"A script, median", "ms", "over bare", "over bare, precompiled"},
                 {"Bare compile and link", decimal(median_of(bare)), "", ""},
                 {"The same, with precompiled headers", decimal(median_of(precompiled)), "", ""},
                 row("Saved to running: code changed", code),
                 row("Saved to running: a field added", fields)});
    print_table({{"Frames with 10,000 components, ms", "median", "longest"},
                 {"While it builds", decimal(median_of(game.other_frames), 1),
                  decimal(std::ranges::max(game.other_frames), 1)},
                 {"With the swap", decimal(median_of(game.swap_frames), 1),
                  decimal(std::ranges::max(game.swap_frames), 1)}});
}

} // namespace bench
