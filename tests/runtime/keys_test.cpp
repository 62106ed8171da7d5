// Which keys a class reads and writes, and what happens to the others.
#include "support/json_checks.hpp"
#include "types/values.hpp"

using namespace support;
using game::V;
using reflgen::Value;

TEST_CASE("a repeated key is an error wherever it is") {
    CHECK(read_error<V>(R"({"list":[1,2],"list":[9]})") ==
          R"(1:15: list: the key "list" is given twice)");
    CHECK(
        read_error<game::NewSave>(R"({"health":1,"hp":2})") ==
        R"(1:13: hp: the field "health" is given under an old name too; the value of "health" is used)");
    std::vector<reflgen::Error> warnings;
    for (const char* text :
         {R"({"i":1,"\u0069":1})", R"({"x":1,"x":2})", R"({"x":{"a":1,"a":2}})",
          R"({"x":{"a":0,"b":0,"c":0,"d":0,"e":0,"f":0,"g":0,"h":0,"i":0,"i":0}})"}) {
        CHECK(error_of(try_read<V>(text, {.warnings = &warnings})).code() ==
              reflgen::ErrorCode::RepeatedKey);
    }
}

TEST_CASE("an unknown key is a warning that suggests the nearest name") {
    const auto [value, warnings] = read_with_warnings<game::Tree>(
        "{\"postion\":{\"x\":1},\n\"children\":[{\"two words\":0}],\"$schema\":\"tree.json\"}");
    CHECK(value.children.size() == 1);
    CHECK(warnings ==
          Texts{R"(1:2: postion: unknown key "postion" in game::Tree; did you mean "position"?)",
                R"(2:14: children[0]["two words"]: unknown key "two words" in game::Tree)"});
    CHECK(error_of(try_read<V>(R"({"x":1})", {.strict = true})).code() ==
          reflgen::ErrorCode::UnknownKey);
}

TEST_CASE("the value of an unknown key must still be JSON") {
    std::vector<reflgen::Error> warnings;
    CHECK(error_of(try_read<V>(R"({"x":[tru]})", {.warnings = &warnings})).message() ==
          "1:7: x[0]: expected a value, found 'tru'");
}

TEST_CASE("with no list, warnings go to the handler") {
    Texts handled;
    const auto previous = reflgen::set_warning_handler(
        [&](const reflgen::Error& warning) { handled.push_back(warning.path()); });
    CHECK(try_read<V>(R"({"x":1,"y":2})"));
    reflgen::set_warning_handler(previous);
    CHECK(handled == Texts{"x", "y"});
}

TEST_CASE("a save of an older type loads by name and alias") {
    const auto [save, warnings] =
        read_with_warnings<game::NewSave>(write(game::OldSave{70, {"gem"}, 31}));
    CHECK(write(save) == R"({"age":31,"mana":50,"health":70})");
    CHECK(warnings.size() == 1);
}

TEST_CASE("Required, Transient, Disable and Name") {
    CHECK(rewrite<game::Account>(R"({"user \"id\"":4})") == R"({"user \"id\"":4,"score":0})");
    CHECK(read_error<game::Account>(R"({"score":1                  })") ==
          R"(1:1: ["user "id""]: the required key "user "id"" is missing)");
    const auto [account, warnings] =
        read_with_warnings<game::Account>(R"({"user \"id\"":4,"cached":1})");
    CHECK(account.m_cached == 7);
    CHECK(warnings == Texts{R"(1:18: cached: "cached" is Transient, and is not loaded)"});
}

TEST_CASE("a class can have any number of fields") {
    auto wide = read<game::Wide>(R"({"g9":9,"last":1,"a0":2})");
    CHECK(wide.g9 == 9);
    CHECK(read<game::Wide>(write(wide)).a0 == 2);
    CHECK(error_of(try_read<game::Wide>(R"({"g9":9})")).path() == "last");
    CHECK(error_of(try_read<game::Wide>(R"({"g9":9,"g9":9})")).code() ==
          reflgen::ErrorCode::RepeatedKey);
}

TEST_CASE("a filter chooses the fields, both ways") {
    const auto replicated = [](const reflgen::Field& field) {
        return field.property("net.Replicated").has_value();
    };
    game::Account account;
    value_of(reflgen::json::read_into(R"({"user \"id\"":4,"score":9})", account,
                                      {.filter = replicated}));
    CHECK(account.m_id == 0);
    CHECK(value_of(reflgen::json::write(account, {.filter = replicated})) == R"({"score":9})");
    CHECK(reflgen::json::read_into(R"({"score":9})", account, {.filter = replicated}));
}

TEST_CASE("read_into keeps absent fields, and replaces arrays") {
    auto tree =
        read<game::Tree>(R"({"position":{"x":1,"y":2},"tags":["a"],"children":[{"tags":[]},{}]})");
    value_of(reflgen::json::read_into(R"({"position":{"y":5},"tags":null,"children":[{}]})", tree));
    CHECK(tree.position == game::Vector3{1, 5, 0});
    CHECK_FALSE(tree.tags);
    CHECK(tree.children == std::vector<game::Tree>(1));
}

TEST_CASE("a class with a version writes it, and refuses another") {
    CHECK(rewrite<game::Versioned>(R"({"angle":3,"$version":2})") == R"({"$version":2,"angle":3})");
    CHECK(read_error<game::Versioned>(R"({"$version":3})") ==
          "1:13: $version: the data is of version 3, and game::Versioned is of version 2");
}

TEST_CASE("Extra keeps unknown keys with all their digits, and writes them back") {
    const auto [keeper, warnings] = read_with_warnings<game::Keeper>(
        R"({"big":123456789012345678901234567890.10,"known":1,"mod":{"b":[1e999,null],"a":"\u00f1"}})");
    CHECK(warnings.empty());
    CHECK(keeper.extra.find("mod")->find("a")->as_string()->size() == 2);
    CHECK(write(keeper) == R"({"known":1,"anything":null,"big":123456789012345678901234567890.10,)"
                           R"("mod":{"b":[1e999,null],"a":"ñ"}})");
}

TEST_CASE("reading again updates Extra, and never makes a key repeat") {
    std::vector<reflgen::Error> warnings;
    auto keeper = read_with_warnings<game::Keeper>(R"({"a":1,"b":2})").value;
    value_of(reflgen::json::read_into(R"({"a":3})", keeper, {.warnings = &warnings}));
    CHECK(write(keeper) == R"({"known":0,"anything":null,"b":2,"a":3})");
    keeper.extra.members().push_back({GENERATE("known", "a"), 1});
    CHECK(error_of(reflgen::json::write(keeper)).code() == reflgen::ErrorCode::RepeatedKey);
}

TEST_CASE("a Value can be built, looked into and compared") {
    Value value;
    value.set("list", Value::Array{1, 2.5F, true, "text", nullptr});
    value.set("gone", 1);
    value.set("max", ~0ULL);
    CHECK(value.erase("gone"));
    CHECK(write(value) == R"({"list":[1,2.5,true,"text",null],"max":18446744073709551615})");
    CHECK(value ==
          read<Value>(R"({"max":18446744073709551615,"list":[1.0,25e-1,true,"text",null]})"));
    CHECK_FALSE(*value.find("max") == Value(~0ULL - 1));
    CHECK(value.find("max")->as_uint() == ~0ULL);
    CHECK_FALSE(value.find("max")->as_int());
    CHECK(value.find("list")->as_array()->at(1).as_double() == 2.5);
    value = *value.find("list");
    CHECK(value.kind() == Value::Kind::Array);
}
