// Seeded property tests.
#include "maker.hpp"
#include "support/json_checks.hpp"
#include "types/scene.hpp"

using namespace support;

namespace {

constexpr std::string_view typed_level = R"({"objects":[{"scale":{"x":1.5,"z":-2e3},"components":[
    {"$context":{"parts":[null,{"$typeName":"Door","$context":{"name":"a\u00f1\n"}}]},"$typeName":"Group"},
    {"$typeName":"Gone","$context":[true,{"a":1}]}, ]}], /* note */ "stray":[false],
    "settings":{"$typeName":"V","$context":{"team":"Blue","u":18446744073709551615}}})";

} // namespace

TEST_CASE("random values read back equal: compact, indented and through a Value") {
    for (unsigned seed = 0; seed < 300; ++seed) {
        CAPTURE(seed);
        const game::Tree tree = Maker(seed).tree(3);
        const std::string compact = write(tree);
        REQUIRE(read<game::Tree>(compact) == tree);
        REQUIRE(read<game::Tree>("// \"\n" + value_of(reflgen::json::write(tree, {.indent = 2}))) ==
                tree);
        REQUIRE(rewrite<reflgen::Value>(compact) == compact);
    }
}

TEST_CASE("a document cut short anywhere is an error") {
    std::vector<reflgen::Error> warnings;
    REQUIRE(try_read<game::Level>(typed_level, {.warnings = &warnings}));
    for (std::size_t size = 0; size < typed_level.size(); ++size) {
        CAPTURE(size);
        REQUIRE(
            error_of(try_read<game::Level>(typed_level.substr(0, size), {.warnings = &warnings}))
                .position()
                .offset <= size);
    }
}

TEST_CASE("a damaged document is refused, or else is JSON and can be saved again") {
    static const Texts pieces{"",     "\"",
                              "\\",   "{",
                              "}",    "[",
                              "]",    ",",
                              ":",    "/",
                              "/*",   "*/",
                              "//",   "\n",
                              "0",    "-",
                              "e",    "null",
                              "\xC3", std::string(1, '\0'),
                              "\f",   R"("$typeName":"",)"};
    Maker random(7);
    int accepted = 0;
    for (int round = 0; round < 20'000; ++round) {
        std::string text(typed_level);
        for (std::size_t edits = 1 + random.below(3); edits > 0; --edits) {
            const std::size_t place = random.below(text.size());
            const std::size_t removed = random.below(3);
            text.replace(place, removed, pieces[random.below(pieces.size())]);
        }
        std::vector<reflgen::Error> warnings;
        if (const auto level = try_read<game::Level>(text, {.warnings = &warnings})) {
            CAPTURE(text);
            REQUIRE(try_read<reflgen::Value>(text));
            const std::string saved = write(*level);
            REQUIRE(write(read_with_warnings<game::Level>(saved).value) == saved);
            ++accepted;
        }
    }
    CHECK(accepted > 500);
}
