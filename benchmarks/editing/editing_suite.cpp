// Rewriting, overrides and merging, against a read and a write of each of their inputs.
#include "editing/keyed_level.hpp"
#include "harness/race.hpp"
#include "harness/report.hpp"
#include "harness/succeed.hpp"
#include "suites.hpp"

#include <reflgen/compare.hpp>
#include <reflgen/json.hpp>
#include <reflgen/merge.hpp>
#include <reflgen/overrides.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <random>

namespace bench {
namespace {

constexpr double editing_target = 5;

keyed::Level keyed_level(int size) {
    keyed::Level level;
    for (int index = 0; index < size; ++index) {
        const float place = static_cast<float>(index) * 0.37F;
        level.actors.push_back({fmt::format("actor {}", index),
                                fmt::format("meshes/rock_{}.obj", index % 50),
                                {place, 1.5F, -place},
                                {1, 1, 1},
                                index % 100,
                                {"static", "solid"}});
    }
    return level;
}

void add_editing_rows(int size, bool reorders, const Options& options, std::vector<Row>& rows) {
    const keyed::Level base = keyed_level(size);
    keyed::Level ours = base;
    keyed::Level theirs = base;
    keyed::Level both = base;
    for (std::size_t index = 0; index < base.actors.size(); index += 100) {
        both.actors[index].health = ours.actors[index].health = -1;
        both.actors[index].scale.y = theirs.actors[index].scale.y = 2;
    }
    for (keyed::Level* level : {&ours, &both}) {
        std::shuffle(level->actors.begin(), reorders ? level->actors.end() : level->actors.begin(),
                     std::mt19937(options.seed));
    }
    const std::string text = succeed(reflgen::json::write(base, {.indent = 2}));
    if (!reflgen::equal(
            succeed(reflgen::json::read<keyed::Level>(succeed(reflgen::json::rewrite(text, ours)))),
            ours) ||
        !reflgen::equal(
            succeed(reflgen::apply_overrides(base, succeed(reflgen::overrides(base, ours)))),
            ours) ||
        !reflgen::equal(succeed(reflgen::merge(base, ours, theirs)).value, both)) {
        throw std::runtime_error("an edit gave the wrong level");
    }
    Race race;
    race.add("plain", [&] {
        succeed(
            reflgen::json::write(succeed(reflgen::json::read<keyed::Level>(text)), {.indent = 2}));
    });
    race.add("update", [&] { succeed(reflgen::json::rewrite(text, ours)); });
    race.add("overrides", [&] { succeed(reflgen::overrides(base, ours)); });
    race.add("merge", [&] { succeed(reflgen::merge(base, ours, theirs)); });
    race.run(options.rounds);
    for (const auto& [name, inputs] :
         {std::pair("update", 1), std::pair("overrides", 2), std::pair("merge", 3)}) {
        const double plain = inputs * race.seconds("plain");
        rows.push_back({fmt::format("{}, {} objects{}", name, size, reorders ? ", shuffled" : ""),
                        decimal(race.seconds(name) * 1e3, 1), decimal(plain * 1e3, 1),
                        against_target(race.seconds(name) / plain, editing_target)});
    }
}

} // namespace

void run_editing_suite(const Options& options) {
    std::vector<Row> rows{
        {"Editing, milliseconds", "reflgen", "its inputs read and written", "over that"}};
    for (const int scale : options.scales) {
        for (const bool reorders : {false, true}) {
            add_editing_rows(1000 * scale, reorders, options, rows);
        }
    }
    print_table(rows);
}

} // namespace bench
