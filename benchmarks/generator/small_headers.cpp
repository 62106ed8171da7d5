#include "generator/small_headers.hpp"

#include "harness/files.hpp"
#include "harness/race.hpp"
#include "harness/report.hpp"

#include <fmt/format.h>

#include <array>

namespace bench {
namespace {

constexpr double tables_target = 1.6;
constexpr double for_each_target = 4;
constexpr std::size_t many_fields = 300;

constexpr std::string_view includes = R"(#pragma once
#include <reflgen/annotations.hpp>
#include <string>
#include <vector>
)";

constexpr std::string_view five_structs = R"(
enum class Rarity {{ Common, Rare, Epic }};
STRUCT(Vector3) {{ float x = 0, y = 0, z = 0; }};
STRUCT(Transform) {{ Vector3 position; Vector3 rotation; float scale = 1; }};
STRUCT(Item) {{ std::string name; int count = 1; Rarity rarity = Rarity::Common; float weight = 0; }};
STRUCT(Player) {{ std::string name; Transform transform; int health = 100; {} items; }};
STRUCT(Level) {{ std::string title; unsigned seed = 0; {} players; {} spawns; std::vector<std::string> tags; }};
)";

constexpr std::string_view visit_fields = R"(#include "small/wide.gen.hpp"
std::size_t sum(const Wide& wide) {
    std::size_t sum = 0;
    reflgen::for_each_field(wide, [&](auto field, const auto& value) { sum += field.name.size() + sizeof value; });
    return sum;
}
)";

/// The first `vectors` of three members are vectors of structs, and the rest single structs.
std::string five_structs_with(int vectors) {
    const auto member = [&](int index, const std::string& type) {
        return index < vectors ? "std::vector<" + type + ">" : type;
    };
    return fmt::format(five_structs, member(0, "Item"), member(1, "Player"), member(2, "Vector3"));
}

std::string wide_struct() {
    constexpr std::array types{"int", "float", "std::string", "bool", "double", "std::vector<int>"};
    std::string text = "STRUCT(Wide) {\n";
    for (std::size_t index = 0; index < many_fields; ++index) {
        text += fmt::format("    {} field_{}{{}};\n", types.at(index % types.size()), index);
    }
    return text + "};\n";
}

void write_and_generate(const SampleProject& project, const std::string& stem,
                        const std::string& body) {
    const std::filesystem::path header = project.folder() / (stem + ".hpp");
    write_file(header, std::string(includes) + body);
    run_program({BENCH_GENERATOR, "generate", header, "--root", project.folder(), "-o",
                 project.folder() / "small"});
}

} // namespace

void race_small_headers(const SampleProject& project, int rounds) {
    struct Job {
        std::string title;
        std::string source;
        double target;
    };
    std::vector<Job> jobs;
    for (const int vectors : {0, 1, 3}) {
        const std::string stem = fmt::format("five_{}", vectors);
        write_and_generate(project, stem, five_structs_with(vectors));
        jobs.push_back({fmt::format("five structs, {} of them in vectors", vectors),
                        "small/" + stem + ".gen.cpp", tables_target});
    }
    write_and_generate(project, "wide", wide_struct());
    write_file(project.folder() / "visit.cpp", std::string(visit_fields));
    jobs.push_back(
        {fmt::format("for_each_field, {} fields", many_fields), "visit.cpp", for_each_target});
    write_file(project.folder() / "alone.cpp", "#include \"five_1.hpp\"\n");

    Race race;
    race.add("alone", [&] { project.compile("alone.cpp"); });
    for (const Job& job : jobs) {
        race.add(job.title, [&] { project.compile(job.source); });
    }
    race.run(rounds);
    const double alone = race.seconds("alone");
    std::vector<Row> rows{
        {"Compiling one source, milliseconds", "reflgen", "five structs alone", "over that"}};
    for (const Job& job : jobs) {
        const double ours = race.seconds(job.title);
        rows.push_back({job.title, decimal(ours * 1e3), decimal(alone * 1e3),
                        against_target(ours / alone, job.target)});
    }
    print_table(rows);
}

} // namespace bench
