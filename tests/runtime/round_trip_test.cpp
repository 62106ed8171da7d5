// Seeded property tests.
#include "support/json_checks.hpp"
#include "types/scene.hpp"

#include <random>

using namespace support;

namespace {

class Maker {
public:
    explicit Maker(unsigned seed) : m_random(seed) {}

    std::size_t below(std::size_t bound) { return static_cast<std::size_t>(m_random() % bound); }

    game::Tree tree(int depth) {
        game::Tree made;
        made.a_name_that_is_longer_than_sixteen_bytes = text();
        if (below(2) == 0) {
            made.position = {real<float>(), real<float>(), real<float>()};
        }
        if (below(2) == 0) {
            made.tags = list([&] { return text(); });
        }
        made.grid = list([&] { return list([&] { return scalars(); }); });
        if (depth > 0) {
            made.children = list([&] { return tree(depth - 1); });
        }
        return made;
    }

private:
    template <class T> T whole() {
        const std::uint64_t bits = m_random() >> below(64);
        return static_cast<T>(below(2) == 0 ? bits : 0 - bits);
    }

    template <class T> T real() {
        return std::ldexp(static_cast<T>(whole<std::int64_t>()),
                          static_cast<int>(below(120)) - 100);
    }

    std::string text() {
        static const Texts pieces{"a",  "plain words",        "\"", "\\", "//", "/*",
                                  "\n", std::string(1, '\0'), "é",  "🚀", "}"};
        std::string made;
        for (std::size_t count = below(8); count > 0; --count) {
            made += pieces[below(pieces.size())];
        }
        return made;
    }

    template <class Make> std::vector<std::invoke_result_t<Make>> list(Make make) {
        std::vector<std::invoke_result_t<Make>> made(below(3));
        std::ranges::generate(made, make);
        return made;
    }

    game::Scalars scalars() {
        return {below(2) == 0,
                whole<char>(),
                whole<std::int8_t>(),
                whole<std::uint8_t>(),
                whole<std::int16_t>(),
                whole<std::uint16_t>(),
                whole<std::int32_t>(),
                whole<std::uint32_t>(),
                whole<long long>(),
                whole<unsigned long long>(),
                whole<char32_t>(),
                real<float>(),
                real<double>(),
                whole<game::Layer>(),
                game::High,
                whole<game::Weapon>()};
    }

    std::mt19937_64 m_random;
};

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
