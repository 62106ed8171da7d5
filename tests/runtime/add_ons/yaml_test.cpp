#include "support/formats.hpp"
#include "types/graphs.hpp"

using namespace support;
using graph::Settings;
using reflgen::Value;
namespace yaml = reflgen::yaml;

namespace {

std::string json_of_yaml(std::string_view text) {
    const auto tree = yaml::read<Value>(text);
    return tree ? write(*tree) : tree.error().message();
}

} // namespace

TEST_CASE("YAML: the field's type decides what a plain scalar is") {
    for (const std::string text : {"no", "1.10", "0x1F", "true", ".inf", "007", "1e3", ""}) {
        CHECK(value_of(yaml::read<Settings>("name: " + text + "\nversion: a")).name == text);
    }
    CHECK(value_of(yaml::read<Settings>("enabled: yes")).enabled);
    CHECK_FALSE(value_of(yaml::read<Settings>("preset:")).preset);
    CHECK(json_of_yaml("[no, 1.10, 0x1F, +.5, 2., 010, -.inf, '1', !!str 2, ~]") ==
          R"(["no",1.10,31,0.5,2.0,"010","-Infinity","1","2",null])");
}

TEST_CASE("YAML: an unknown key is written back as it was typed") {
    std::vector<reflgen::Error> warnings;
    const auto kept = value_of(yaml::read<graph::Keeper>(
        "a: no\nb: 0x1F\nc: 'no'\nd: 0644\ne: 2001-01-01\n", {.warnings = &warnings}));
    CHECK(value_of(yaml::write(kept)) == "a: no\nb: 0x1F\nc: \"no\"\nd: 0644\ne: 2001-01-01\n");
}

TEST_CASE("YAML: anchors and merges are read") {
    CHECK(
        json_of_yaml("a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc:\n  <<: [*a, *b]\n  x: 3\nd: *b") ==
        R"({"a":{"x":1,"y":1},"b":{"y":2,"z":2},"c":{"x":3,"y":1,"z":2},"d":{"y":2,"z":2}})");
    CHECK(json_of_yaml("&a [*a]").starts_with("1:5: an alias within its own anchor"));

    std::string bomb = "a0: &a0 [lol]\n";
    for (int level = 1; level < 40; ++level) {
        const std::string alias = "*a" + std::to_string(level - 1);
        const std::string name = "a" + std::to_string(level);
        bomb.append(name).append(": &").append(name).append(" [").append(alias).append(", ");
        bomb.append(alias).append("]\n");
    }
    CHECK(error_of(yaml::read<Value>(bomb)).code() == reflgen::ErrorCode::Limit);
    CHECK(error_of(yaml::read<Value>(std::string(100'000, '['))).code() ==
          reflgen::ErrorCode::Limit);
}

TEST_CASE("YAML: a mistake has its place and its path") {
    CHECK(error_of(yaml::read<Settings>("name: é\nlist:\n  - limit: 1\n  - limit: many\n"))
              .message() == "4:12: list[1].limit: expected a whole number, found a string");
    CHECK(error_of(yaml::read<Settings>("inner:\n  limt: 1", {.strict = true})).message() ==
          R"(2:3: inner.limt: unknown key "limt" in graph::Inner; did you mean "limit"?)");
    CHECK(json_of_yaml("a: 1\na: 2") == R"(2:1: a: the key "a" is given twice)");
    CHECK(json_of_yaml("a: !Door {}").starts_with(R"(1:4: a: the tag "!Door" is not read)"));
    CHECK(json_of_yaml("a: 1\n---\nb: 2").starts_with("3:1: a second document"));
    CHECK(json_of_yaml("---\na: 1\n---\n") == R"({"a":1})");
    CHECK(json_of_yaml("# nothing\n") == "{}");
    CHECK(json_of_yaml("\n") == "1:1: the document is empty");
    CHECK(json_of_yaml("a: >+\n b\n\n").starts_with(R"(1:4: ">+" is not read)"));
    for (const char* broken : {"a: [1", "a: 'text\n", "a: \"text\n", "a: 1\n\x04\nb: 2", "[1] x",
                               "a: 1\nb", "{a: 1}\nb: 2", "a:\n\t- 1"}) {
        CAPTURE(broken);
        CHECK_FALSE(yaml::read<Value>(broken));
    }
}

TEST_CASE("YAML: what people type by mistake is named") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {"version:\u00A0a\nname: b", "1:9: there is a no-break space"},
        {"name: a\u00A0# b", "1:7: name: there is a no-break space"},
        {"inner:\n\tlimit: 1", "2:1: YAML is indented with spaces"},
        {"name: a: b", "1:8: no key can end at this colon"},
        {"name: #ff0000", "1:1: name: expected a string, found null"},
        {"enabled:\n\n# a\nname: b", "1:1: enabled: expected true or false, found null"},
        {"preset: 010", R"(1:9: preset: expected a whole number, found "010"; write it)"},
    }));
    CHECK(error_of(yaml::read<Settings>(text)).message().substr(0, message.size()) == message);
}

TEST_CASE("YAML: what is too deep to read is not written") {
    const auto nested = [](std::size_t depth) {
        return read<Value>(std::string(depth, '[') + R"("a")" + std::string(depth, ']'));
    };
    CHECK(value_of(yaml::read<Value>(value_of(yaml::write(nested(498))))) == nested(498));
    CHECK(error_of(yaml::write(nested(499))).code() == reflgen::ErrorCode::Limit);
}

TEST_CASE("YAML: an unknown type's name stays text") {
    std::vector<reflgen::Error> warnings;
    CHECK(write(value_of(
              yaml::read<reflgen::Object>("$typeName: 5\n$context: 6", {.warnings = &warnings}))) ==
          R"({"$typeName":"5","$context":6})");
}
