// What the generator adds to a build: from nothing, after one edit, and after none.
#include "generator/sample_project.hpp"
#include "harness/files.hpp"
#include "harness/process.hpp"
#include "harness/race.hpp"
#include "harness/report.hpp"
#include "suites.hpp"

#include <stdexcept>

namespace bench {
namespace {

namespace fs = std::filesystem;

constexpr int header_count = 200;
constexpr int edited_header = header_count / 2;
constexpr double cold_target = 1.5;
constexpr double edit_target = 3;

constexpr const char* include_flag = "-I" BENCH_REFLGEN_SOURCES "/runtime/include";

fs::path project() { return BENCH_WORK_FOLDER "/sample_project"; }

fs::path generated_source(const fs::path& run_folder, int index) {
    return run_folder / "generated" / (header_stem(index) + ".gen.cpp");
}

/// As reflgen_add runs it: on all the headers, with a state folder.
void generate(const fs::path& run_folder) {
    Command command{BENCH_GENERATOR, "generate", "--root", project(), project() / "common.h"};
    for (int index = 0; index < header_count; ++index) {
        command.push_back(project() / (header_stem(index) + ".h"));
    }
    command.insert(command.end(), {"-o", run_folder / "generated", "--state", run_folder / "state",
                                   "--", "-std=c++20", include_flag});
    run_program(command);
}

void compile(const fs::path& source) {
    run_program({BENCH_COMPILER, "-std=c++20", "-O2", include_flag, "-iquote", project(), "-c",
                 source, "-o", project() / "scratch.o"});
}

void check_generated(const fs::path& run_folder, int index, int revision) {
    const fs::path source = generated_source(run_folder, index);
    const std::string field = "\"revision_" + std::to_string(revision) + '"';
    if (read_file(source).find(field) == std::string::npos) {
        throw std::runtime_error(source.string() + " lacks the field " + field);
    }
}

void check_and_add_cold(Race& race, const Options& options) {
    const fs::path folder = project() / "cold";
    const Command peer{options.clang, "-std=c++20", include_flag, "-fsyntax-only",
                       project() / "all.cpp"};
    generate(folder);
    for (int index = 0; index < header_count; ++index) {
        check_generated(folder, index, 0);
    }
    run_program(peer);

    race.add("cold", [folder] { generate(folder); }, [folder] { fs::remove_all(folder); });
    race.add("cold peer", [peer] { run_program(peer); });
}

void check_and_add_edit(Race& race) {
    const fs::path folder = project() / "incremental";
    const fs::path peer_source = project() / "one.cpp";
    write_file(peer_source, "#include \"" + header_stem(edited_header) +
                                ".h\"\n#include <reflgen/reflgen.hpp>\n");
    const auto rebuild = [folder] {
        generate(folder);
        compile(generated_source(folder, edited_header));
    };
    generate(folder);
    write_header(project(), edited_header, 1);
    rebuild();
    check_generated(folder, edited_header, 1);

    race.add("edit", rebuild,
             [revision = 1]() mutable { write_header(project(), edited_header, ++revision); });
    race.add("edit peer", [peer_source] { compile(peer_source); });
}

bool second_build_runs_nothing() {
    const fs::path build = project() / "build";
    run_program({BENCH_CMAKE, "-S", project(), "-B", build, "-G", "Ninja",
                 std::string("-DCMAKE_CXX_COMPILER=") + BENCH_COMPILER,
                 std::string("-DREFLGEN_EXECUTABLE=") + BENCH_GENERATOR,
                 std::string("-DREFLGEN_SOURCES=") + BENCH_REFLGEN_SOURCES});
    const Command build_all{BENCH_CMAKE, "--build", build};
    if (run_program(build_all).find("Reflecting sample") == std::string::npos) {
        throw std::runtime_error("the sample project's first build did not run the generator");
    }
    return run_program(build_all).find("ninja: no work to do") != std::string::npos;
}

Row compare(const Race& race, const std::string& title, const std::string& job, double target) {
    const double ours = race.seconds(job);
    const double peer = race.seconds(job + " peer");
    return {title, decimal(ours * 1e3), decimal(peer * 1e3), against_target(ours / peer, target)};
}

} // namespace

void run_generator_suite(const Options& options) {
    write_sample_project(project(), header_count);
    Race race;
    check_and_add_cold(race, options);
    check_and_add_edit(race);
    race.run(options.rounds);
    print_table({
        {"Generator, milliseconds", "reflgen", "peer", "over the peer"},
        compare(race, std::to_string(header_count) + " headers, cold", "cold", cold_target),
        compare(race, "one header edited", "edit", edit_target),
        {"nothing edited", "", "",
         second_build_runs_nothing() ? "nothing runs (met)" : "something runs (MISSED)"},
    });
}

} // namespace bench
