// What the generator adds to a build: from nothing, after one edit, and after none.
#include "generator/compile_cost.hpp"
#include "generator/sample_project.hpp"
#include "generator/small_headers.hpp"
#include "harness/files.hpp"
#include "harness/race.hpp"
#include "harness/report.hpp"
#include "suites.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace bench {
namespace {

constexpr double cold_target = 0.7;
constexpr double edit_target = 1.7;

constexpr const char* warm_outputs = "warm";
constexpr const char* ninja_outputs = "build/reflgen_generated/sample";

Row compare(const std::string& title, double ours, double peer, double target) {
    return {title, decimal(ours * 1e3), decimal(peer * 1e3), against_target(ours / peer, target)};
}

Row race_cold(const SampleProject& project, const Options& options, int rounds) {
    Race race;
    race.add(
        "ours", [&] { project.generate("cold"); },
        [&] { project.remove_outputs_and_cache("cold"); });
    race.add("peer", [&] { project.check_syntax(options.clang); });
    race.run(rounds);
    return compare(fmt::format("{} headers, cold", project.size()), race.seconds("ours"),
                   race.seconds("peer"), cold_target);
}

/// Adds the jobs "SIZE" and "SIZE, Ninja".
void check_and_add_edits(SampleProject& project, Race& race) {
    const std::string source = SampleProject::stem(project.edited()) + ".gen.cpp";
    const auto by_hand = [&project, source] {
        project.generate(warm_outputs);
        project.compile(std::filesystem::path(warm_outputs) / source);
    };
    const auto by_ninja = [&project, source] {
        const std::string said =
            project.build("CMakeFiles/sample.dir/reflgen_generated/sample/" + source + ".o");
        if (said.find("Building CXX") == std::string::npos) {
            throw std::runtime_error("Ninja did not compile " + source);
        }
    };
    project.configure();
    by_ninja();
    project.edit();
    by_hand();
    project.check_outputs(warm_outputs);
    by_ninja();
    project.check_outputs(ninja_outputs);

    const auto edit = [&project] { project.edit(); };
    race.add(fmt::format("{}", project.size()), by_hand, edit);
    race.add(fmt::format("{}, Ninja", project.size()), by_ninja, edit);
}

void race_edits(std::vector<SampleProject>& projects, int rounds, std::vector<Row>& rows) {
    Race race;
    for (SampleProject& project : projects) {
        check_and_add_edits(project, race);
    }
    const SampleProject& any = projects.front();
    write_file(any.folder() / "one.cpp",
               fmt::format("#include \"{}.h\"\n#include <reflgen/reflgen.hpp>\n",
                           SampleProject::stem(any.edited())));
    race.add("peer", [&] { any.compile("one.cpp"); });
    race.run(rounds);
    for (const char* way : {"", ", Ninja"}) {
        for (const SampleProject& project : projects) {
            rows.push_back(compare(fmt::format("one of {} edited{}", project.size(), way),
                                   race.seconds(fmt::format("{}{}", project.size(), way)),
                                   race.seconds("peer"), edit_target));
        }
    }
}

bool second_build_runs_nothing() {
    const SampleProject project(3);
    project.configure();
    if (project.build("all").find("Reflecting sample") == std::string::npos) {
        throw std::runtime_error("the sample project's first build did not run the generator");
    }
    return project.build("all").find("ninja: no work to do") != std::string::npos;
}

} // namespace

void run_generator_suite(const Options& options) {
    std::vector<SampleProject> projects{SampleProject(200), SampleProject(2000)};
    for (const SampleProject& project : projects) {
        project.generate(warm_outputs);
        project.check_outputs(warm_outputs);
    }
    race_small_headers(projects.front(), options.rounds);
    print_compile_cost(projects, warm_outputs, options.compiled_headers);

    // These jobs take seconds, so they get fewer rounds than other suites'.
    const int rounds = (options.rounds + 1) / 2;
    std::vector<Row> rows{{"Generator, milliseconds", "reflgen", "peer", "over the peer"},
                          race_cold(projects.front(), options, rounds),
                          race_cold(projects.back(), options, (options.rounds + 4) / 5)};
    race_edits(projects, rounds, rows);
    rows.push_back(
        {"nothing edited", "", "",
         second_build_runs_nothing() ? "nothing runs (met)" : "something runs (MISSED)"});
    print_table(rows);
}

} // namespace bench
