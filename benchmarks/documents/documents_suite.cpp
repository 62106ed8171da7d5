// Everything that is done to a whole value, on documents that other libraries are measured on.
#include "data/shapes.hpp"
#include "documents/documents.hpp"
#include "documents/yardsticks.hpp"
#include "harness/files.hpp"
#include "harness/race.hpp"
#include "harness/report.hpp"
#include "harness/succeed.hpp"
#include "suites.hpp"

#include <reflgen/binary.hpp>
#include <reflgen/compare.hpp>
#include <reflgen/json.hpp>
#include <reflgen/patch.hpp>

#include <iostream>

namespace bench {
namespace {

/// Over each yardstick: about what would put us level with the fastest peers. 0 where none is set.
struct Targets {
    double json_read = 0;
    double json_write = 0;
    double binary_read = 0;
    double binary_write = 0;
};

void require(bool holds, const std::string& what) {
    if (!holds) {
        throw std::runtime_error(what + " gives a wrong result");
    }
}

/// `change` alters one field, late in the value.
template <class T, class Change>
void race_document(const Options& options, const std::string& name, const std::string& text,
                   Targets targets, Change change) {
    const T value = succeed(reflgen::json::read<T>(text, {.strict = true}));
    const std::string bytes = succeed(reflgen::binary::write(value));
    T changed = value;
    change(changed);
    T twin = value;
    succeed(reflgen::patch(twin, succeed(reflgen::diff(value, changed))));
    require(is_same_json(text, succeed(reflgen::json::write(value))), name + " in JSON");
    require(succeed(reflgen::binary::read<T>(bytes)) == value, name + " in binary");
    require(succeed(reflgen::clone(value)) == value, "clone");
    require(twin == changed && reflgen::equal(twin, changed) && !reflgen::equal(twin, value),
            "patch");

    T result;
    std::string json_out;
    std::string binary_out;
    const auto reset = [&] { result = T(); };
    Race race;
    race.add("JSON read", [&] { succeed(reflgen::json::read_into(text, result)); }, reset);
    race.add("simdjson's document", simdjson_parsing(text));
    race.add("JSON write", [&] { succeed(reflgen::json::write_into(value, json_out)); });
    race.add("RapidJSON's Writer", rapidjson_writing(text));
    race.add("binary read", [&] { succeed(reflgen::binary::read_into(bytes, result)); }, reset);
    race.add("binary write", [&] { succeed(reflgen::binary::write_into(value, binary_out)); });
    race.add("clone", [&] { result = succeed(reflgen::clone(value)); }, reset);
    race.add("a copy", [&] { result = T(value); }, reset);
    race.add("equal", [&] { require(reflgen::equal(twin, changed), "equal"); });
    race.add("==", [&] { require(twin == changed, "=="); });
    race.add("diff and patch",
             [&] { succeed(reflgen::patch(twin, succeed(reflgen::diff(value, changed)))); });
    race.run(options.rounds);

    std::vector<Row> rows{
        {name + ", microseconds", "reflgen", "yardstick", "its time", "over that"}};
    const auto add_row = [&](const char* work, const char* yardstick, double target) {
        const double ratio = race.seconds(work) / race.seconds(yardstick);
        rows.push_back({work, decimal(race.seconds(work) * 1e6), yardstick,
                        decimal(race.seconds(yardstick) * 1e6),
                        target > 0 ? against_target(ratio, target) : decimal(ratio, 2)});
    };
    add_row("JSON read", "simdjson's document", targets.json_read);
    add_row("JSON write", "RapidJSON's Writer", targets.json_write);
    add_row("binary read", "a copy", targets.binary_read);
    add_row("binary write", "a copy", targets.binary_write);
    add_row("clone", "a copy", 1.5);
    add_row("equal", "==", 1.5);
    add_row("diff and patch", "equal", 3);
    print_table(rows);
}

} // namespace

void run_documents_suite(const Options& options) {
    using namespace documents;
    if (const std::filesystem::path corpus = options.corpus_folder; !corpus.empty()) {
        race_document<Canada>(
            options, "canada", read_file(corpus / "canada.json"), {1, 0.29, 1.5, 1.5},
            [](Canada& map) { map.features.at(0).geometry.coordinates.at(400).at(1)[0] += 1; });
        race_document<Catalog>(
            options, "citm", read_file(corpus / "citm_catalog.json"), {1.05, 0.3, 1.7, 0.45},
            [](Catalog& catalog) { ++catalog.performances.at(200).prices.at(0).amount; });
    } else {
        std::cout << "canada and citm are left out; see --corpus.\n\n";
    }
    race_document<Dialogue>(options, "text",
                            succeed(reflgen::json::write(make_dialogue(options.seed))), {},
                            [](Dialogue& dialogue) { dialogue.lines.at(1200).text += '!'; });
}

} // namespace bench
