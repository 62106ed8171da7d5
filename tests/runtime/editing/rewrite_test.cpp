#include "random_levels.hpp"

#include <fstream>

using namespace support;
using assets::Level;

namespace {

/// In JSON, unless it is given a format.
std::string rewritten(std::string_view text, const Level& level,
                      const reflgen::Format* format = nullptr) {
    return value_of(format != nullptr
                        ? reflgen::formats::rewrite(*format, text, reflgen::Ref{level}, {})
                        : reflgen::json::rewrite(text, level));
}

Level level_in(std::string_view text, const reflgen::Format* format = nullptr) {
    Level level;
    std::vector<reflgen::Error> warnings;
    value_of(format != nullptr ? reflgen::formats::read_into(*format, text, reflgen::Ref{level},
                                                             {.warnings = &warnings})
                               : reflgen::json::read_into(text, level, {.warnings = &warnings}));
    return level;
}

template <class Change>
std::string after(std::string_view text, Change change, const reflgen::Format* format = nullptr) {
    Level level = level_in(text, format);
    change(level);
    return rewritten(text, level, format);
}

template <class T>
std::string saved_over(std::string_view text, const T& value,
                       const std::string& extension = ".json") {
    const auto file = std::filesystem::temp_directory_path() /
                      ("reflgen_" + std::to_string(std::random_device()()) + extension);
    std::ofstream(file, std::ios::binary) << text;
    value_of(reflgen::save(file, value));
    std::string saved{std::istreambuf_iterator<char>(std::ifstream(file, std::ios::binary).rdbuf()),
                      {}};
    std::filesystem::remove(file);
    return saved;
}

void rearrange(Level& level) {
    level.gravity = 3;
    level.player.hp = 7;
    std::swap(level.things[0], level.things[1]);
    level.things[0].at.y = 4;
    level.things.emplace_back().name = "key";
}

} // namespace

TEST_CASE("a rewrite changes what has changed, and a comment moves with its element") {
    CHECK(after(R"({
	"$schema": "level.schema.json",
	"things": [
		// The way out.
		{"name": "door", "stats": {"hp": 1.0}}, // Locked.
		{"name": "lamp", "at": [1.50, 2]}
	],
	"name": "Y\u0061rd", "mystery": 1,
	"gravity": 9.80 /* on Earth */
})",
                rearrange) == R"({
	"$schema": "level.schema.json",
	"things": [
		{"name": "lamp", "at": [1.50, 4]},
		// The way out.
		{"name": "door", "stats": {"hp": 1.0}}, // Locked.
		{"name": "key", "at": [0, 0], "stats": {"hp": 10, "speed": 1}, "boost": null}
	],
	"name": "Y\u0061rd", "mystery": 1,
	"gravity": 3, /* on Earth */
	"player": {
		"hp": 7
	}
})");
}

TEST_CASE("a file keeps its byte-order mark and its line ends") {
    CHECK(after("\xEF\xBB\xBF{\r\n  // Nothing yet.\r\n}\r\n", [](Level& level) {
              level.waves = {1};
          }) == "\xEF\xBB\xBF{\r\n  // Nothing yet.\r\n  \"waves\": [\r\n    1\r\n  ]\r\n}\r\n");
}

TEST_CASE("a save writes every key in its current form, and keeps the comments") {
    CHECK(saved_over(
              "{\"$schema\": \"s\", // Old.\n \"height\": 3, \"$version\": 1, \"width_cm\": 50}",
              assets::Door{0.5, 3}) ==
          "{\"$schema\": \"s\", // Old.\n \"tall\": 3, \"$version\": 2,\n \"width\": 0.5}");
    CHECK(saved_over("{\"hp\": // cut", assets::Stats()) ==
          "{\n  \"hp\": 10,\n  \"speed\": 1\n}\n");
    CHECK(
        saved_over("[0.0, 0.10000000149]", assets::Vec{-0.0F, 0.1F}).ends_with(", 0.10000000149]"));
    CHECK(saved_over("[0.0, 0]", assets::Vec{-0.0F, 0}).starts_with("[-0"));
}

TEST_CASE("an update of an older version brings it up to date only if it has changed") {
    const std::string old = R"({"$version": 1, /* cm */ "width_cm": 50, "height": 3 /* m */})";
    CHECK(value_of(reflgen::json::rewrite(old, assets::Door{0.5, 3})) == old);
    CHECK(value_of(reflgen::json::rewrite(old, assets::Door{0.5, 4})) ==
          R"({"$version": 2, "width": 0.5, "tall": 4 /* m */})");
}

TEST_CASE("a shared object's id does not depend on the others") {
    Level level = level_in(
        R"({"things": [{"name": "a", "paint": {"$id": 7, "$context": {}}}, {"name": "b", "paint": {"$ref": 7}}]})");
    const auto id_at = [](const std::string& text, std::size_t thing) {
        return *read<reflgen::Value>(text)
                    .find("things")
                    ->as_array()
                    ->at(thing)
                    .find("paint")
                    ->find("$id");
    };
    const std::string before = rewritten("", level);
    const auto paint = std::make_shared<assets::Paint>(assets::Paint{"red"});
    for (const char* name : {"c", "d"}) {
        level.things.insert(level.things.begin(), assets::Thing{name, {}, {}, {}, {}, paint});
    }
    CHECK(id_at(rewritten("", level), 2) == id_at(before, 0));
    level.things[2].paint->colour = "blue";
    CHECK(id_at(rewritten(before, level), 2) == id_at(before, 0));
    CHECK(id_at(saved_over(before, level), 2) == id_at(before, 0));
    CHECK(write(level_in(rewritten(before, level))) == write(level));
}

TEST_CASE("any layout survives any edit") {
    const reflgen::Format* format = nullptr;
    std::string extension = ".json";
#ifdef REFLGEN_TEST_ADD_ONS
    extension = GENERATE(".json", ".yaml", ".toml");
    format = reflgen::formats::find("a" + extension);
#endif
    for (unsigned seed = 0; seed < 60; ++seed) {
        Levels levels(seed);
        Level level = levels.make();
        // The last line is there unless the file was printed anew.
        const std::string text =
            format != nullptr
                ? levels.commented(rewritten("", level, format)) + "# end\n"
                : levels.scattered(
                      value_of(reflgen::json::write(level, {.omit_defaults = seed % 2 == 0}))) +
                      "// end\n";
        CAPTURE(seed, text);
        REQUIRE(rewritten(text, level, format) == text);
        levels.edit(level, 1 + levels.below(6));
        for (const std::string& edited :
             {rewritten(text, level, format), saved_over(text, level, extension)}) {
            CAPTURE(edited);
            REQUIRE(write(level_in(edited, format)) == write(level));
            REQUIRE(edited.ends_with(" end\n"));
        }
    }
}

#ifdef REFLGEN_TEST_ADD_ONS
TEST_CASE("YAML is changed in place") {
    const reflgen::Format* yaml = &reflgen::yaml::format();
    CHECK(after(R"(# A yard.

gravity: 9.8   # on Earth
things:
# The way out.
- name: door
  stats: {hp: 0x10}
- name: 'lamp'
  at: [1.50, 2]
title: |
  # Yard
)",
                rearrange, yaml) == R"(# A yard.

gravity: 3.0   # on Earth
player:
  hp: 7
things:
- name: 'lamp'
  at: [1.50, 4.0]
# The way out.
- name: door
  stats: {hp: 0x10}
- name: key
  at: [0.0, 0.0]
  stats:
    hp: 10
    speed: 1
  boost: null
title: |
  # Yard
)");
    CHECK(after(
              "player: &hero # ours\n  hp: 5\nkinds:\n  twin: *hero\n  fast:\n    <<: *hero\n    "
              "speed: 2\n",
              [](Level& level) { level.player.hp = 6; }, yaml) ==
          "player: &hero # ours\n  hp: 6\nkinds:\n  twin:\n    hp: 5\n    speed: 1\n  "
          "fast:\n    <<: *hero\n    speed: 2\n    hp: 5\n");
}

TEST_CASE("TOML is changed in place") {
    CHECK(after(R"(# A yard.

gravity = 9.8 # on Earth
player.speed = 0x2

# The way out.
[[things]]
name = 'door'
[things.stats]
hp = 1

[[things]]
name = "lamp"
at = [1.50, 2]
)",
                rearrange, &reflgen::toml::format()) == R"(# A yard.

gravity = 3.0 # on Earth
player.speed = 0x2
player.hp = 7

[[things]]
name = "lamp"
at = [1.50, 4.0]

# The way out.
[[things]]
name = 'door'
[things.stats]
hp = 1

[[things]]
name = "key"
at = [0.0, 0.0]

[things.stats]
hp = 10
speed = 1
)");
}
#endif

TEST_CASE("a list that a hook sorts keeps the order and the comments of its file") {
    const auto text = [](const std::string& speed) {
        return "{\"entries\": [\n  // Two.\n  {\"hp\": 2, \"speed\": 1},\n  // One.\n"
               "  {\"hp\": 1, \"speed\": " +
               speed + "}\n]}";
    };
    auto ranking = read<assets::Ranking>(text("1"));
    ranking.entries[0].speed = 5;
    CHECK(value_of(reflgen::json::rewrite(text("1"), ranking)) == text("5"));
}
