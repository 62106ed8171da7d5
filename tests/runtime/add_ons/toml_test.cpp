#include "support/formats.hpp"
#include "types/graphs.hpp"

#include <reflgen/std/all.hpp>

using namespace support;
using graph::Settings;
using reflgen::Value;

TEST_CASE("TOML: fields keep their order, and an empty optional is left out") {
    Settings settings;
    settings.name = "a";
    settings.list.resize(2);
    settings.list[1].limit = 1;
    const std::string text = value_of(reflgen::toml::write(settings));
    CHECK(text == "name = \"a\"\nversion = \"\"\nenabled = false\npreset = 3\n\n[inner]\nlimit = "
                  "5\n\n[[list]]\n\n[[list]]\nlimit = 1\n");
    CHECK(reflgen::equal(value_of(reflgen::toml::read<Settings>(text)), settings));
    CHECK(write(value_of(reflgen::toml::read<Value>("z = 1979-05-27T07:32:00Z\na.b = 0x10"))) ==
          R"({"z":"1979-05-27T07:32:00Z","a":{"b":16}})");
}

TEST_CASE("TOML: what it cannot hold is an error that names the field") {
    Settings settings;
    settings.preset.reset();
    CHECK(error_of(reflgen::toml::write(settings)).path() == "preset");
    settings = {};
    settings.inner.limit.reset();
    CHECK(error_of(reflgen::toml::write(settings)).path() == "inner.limit");
    CHECK(error_of(reflgen::toml::write(read<Value>(R"({"a":[1,null]})"))).path() == "a[1]");
    CHECK(error_of(reflgen::toml::write(std::map<std::string, std::uint64_t>{{"big", ~0ULL}}))
              .path() == "big");
    CHECK(error_of(reflgen::toml::write(5)).cause().starts_with("a TOML document is a table"));
}

TEST_CASE("TOML: a mistake has its place and its path") {
    CHECK(error_of(reflgen::toml::read<Settings>("name = 'é'\nlist = [{limit = 1}, {limit = 'é'}]"))
              .message() == "2:31: list[1].limit: expected a whole number, found a string");
    CHECK(error_of(reflgen::toml::read<Value>("a = 1\na = 2")).position().line == 2);
    std::string dotted;
    for (int level = 0; level < 100'000; ++level) {
        dotted += "\",\".";
    }
    CHECK(error_of(reflgen::toml::read<Value>(dotted + "a = 1")).code() ==
          reflgen::ErrorCode::Limit);
}

TEST_CASE("TOML: a default object is not saved to learn the defaults") {
    graph::Guarded guarded{std::make_unique<int>(1)};
    CHECK(value_of(reflgen::toml::write(guarded)) == "body = 2\nlimit = 10\nslots = [1]\n");
    guarded.limit.reset();
    CHECK(error_of(reflgen::toml::write(guarded)).path() == "limit");
}

TEST_CASE("TOML: an unknown date is written back as a date") {
    const std::string text = "a = 1979-05-27\nb = \"1979-05-27\"\n";
    CHECK(value_of(reflgen::toml::write(value_of(reflgen::toml::read<Value>(text)))) == text);
}
