// Strings, and files as people type them.
#include "support/json_checks.hpp"
#include "types/values.hpp"

using namespace support;
using namespace std::string_literals;
using game::V;

TEST_CASE("any UTF-8 string is written as valid JSON and reads back") {
    const std::string text = "\0\2\t\"\\/\n\x7F ñ 🚀"s;
    CHECK(write(text) == "\"\\u0000\\u0002\\t\\\"\\\\/\\n\x7F ñ 🚀\"");
    // At each position in the writer's blocks.
    for (std::size_t before = 0; before < 20; ++before) {
        for (const char* special : {"\"", "\\", "\x1F", "é", "é🚀\n", "\\]\"#"}) {
            const std::string padded =
                std::string(before, 'a') + special + std::string(19 - before, 'b');
            CHECK(read<std::string>(write(padded)) == padded);
        }
    }
}

TEST_CASE("escapes are decoded") {
    CHECK(read<std::string>(R"("\u00f1\ud83d\ude80\u20AC\/\b\f")") == "ñ🚀€/\b\f");
    CHECK(read<V>(R"({"\u0069":4})").i == 4);
    CHECK(read_error<V>(R"({"s":"ab\ud83d"})") == R"(1:9: s: \ud83d is half of a surrogate pair)");
    CHECK(read_error<V>(R"({"s":"\ude80"})") == R"(1:7: s: \ude80 is half of a surrogate pair)");
    CHECK(read_error<V>(R"({"s":"C:\games"})") ==
          R"(1:9: s: \g is not an escape; a backslash is written \\)");
    CHECK(read_error<V>(R"({"s":"\u12"})") ==
          R"(1:7: s: \u needs four hex digits; a backslash is written \\)");
}

TEST_CASE("text that is not UTF-8 is an error both ways") {
    CHECK(read_error<V>("{\"s\":\"caf\xE9 au lait\"}") ==
          R"(1:10: s: the byte \xE9 is not UTF-8; save the file as UTF-8)");
    CHECK(read_error<V>("\xFF\xFE{\0}\0"s) ==
          "1:1: the text is UTF-16 or UTF-32; save the file as UTF-8");

    V value;
    value.s = GENERATE("a\xE9", "a\xC0\x80", "a\xED\xA0\x80", "a\xF4\x90\x80\x80");
    const reflgen::Error error = error_of(reflgen::json::write(value));
    CHECK(error.code() == reflgen::ErrorCode::Encoding);
    CHECK(error.path() == "s");
    const std::string replaced =
        value_of(reflgen::json::write(value, {.replace_invalid_utf8 = true}));
    CHECK(read<V>(replaced).s.starts_with("a\uFFFD"));
}

TEST_CASE("a BOM, CRLF, comments and trailing commas change nothing") {
    const std::string clean = R"({"i":2,"u":0,"b":0,"s":"a//b","team":"Red","list":[1,2]})";
    const std::string typed =
        GENERATE("\xEF\xBB\xBF{\"i\":2,\"s\":\"a//b\",\"list\":[1,2]}",
                 "{\r\n\t\"list\" : [ 1 , 2 , ] ,\r\n\t\"s\": \"a//b\",\r\n\t\"i\": 2,\r\n}\r\n",
                 "{\"list\":[1,2], // by hand\n\"s\":\"a//b\", /* x */ \"i\":2}",
                 "// it's \"quoted\n{\"i\":2// "
                 "}\n,\"s\"/**/:/**/\"a//b\"/*\"*/,\"list\":[1/*,9*/,2]} // end",
                 "{\"i\":2,\"s\":\"a//b\",\"list\":[1,2]} /* caf\xE9 ] */",
                 "{\"i\":2, // an old Mac\r\"s\":\"a//b\",\"list\":[1,2]}");
    CHECK(rewrite<V>(typed) == clean);
}

TEST_CASE("a comment can stand between any two tokens") {
    const Texts tokens{"{",          R"("position")",
                       ":",          "null",
                       ",",          R"("tags")",
                       ":",          "[",
                       R"("a")",     "]",
                       ",",          R"("grid")",
                       ":",          "[",
                       "[",          "{",
                       R"("flag")",  ":",
                       "true",       ",",
                       R"("f32")",   ":",
                       "1.5",        ",",
                       R"("layer")", ":",
                       "3",          ",",
                       R"("i8")",    ":",
                       "-1",         "}",
                       "]",          "]",
                       "}",          ""};
    const auto join = [&](std::size_t place, const std::string& comment) {
        std::string text;
        for (std::size_t index = 0; index < tokens.size(); ++index) {
            text += (index == place ? comment : "") + tokens[index];
        }
        return text;
    };
    const auto clean = read<game::Tree>(join(0, ""));
    for (std::size_t place = 0; place < tokens.size(); ++place) {
        for (const char* comment : {"/* ] } , \"a\": 1 */", "// [ {\n", "/*\"*/"}) {
            CHECK(read<game::Tree>(join(place, comment)) == clean);
        }
    }
}

TEST_CASE("an empty document is an error, and an empty object gives the defaults") {
    CHECK(read_error<V>("") == "1:1: the document is empty");
    CHECK(read_error<V>(" \n") == "2:1: the document is empty");
    CHECK(read_error<V>("\xEF\xBB\xBF// nothing") == "1:11: the document is empty");
    CHECK(read<V>("{}").team == game::Team::Red);
}

TEST_CASE("a slip in typing gets its place and cause") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {R"({"i":1 "u":2})", "1:8: i: expected ',' or '}', found a string"},
        {R"({"i" 1})", "1:6: i: expected ':', found a number"},
        {R"({i:1})", "1:2: expected a key in double quotes, found 'i'"},
        {R"({"s":'a'})", "1:6: s: expected a string, found 'a'; JSON's strings take double quotes"},
        {R"({"list":[1,,2]})", "1:12: list[1]: expected a whole number, found ','"},
        {R"({,})", "1:2: expected a key in double quotes, found ','"},
        {R"({"list":[1})", "1:11: list[0]: expected ',' or ']', found '}'"},
        {R"({"list":[1])", "1:12: list: expected ',' or '}', found the end of the text"},
        {R"({"i":)", "1:6: i: expected a whole number, found the end of the text"},
        {R"({"i":1}})", "1:8: expected the end of the text, found '}'"},
        {R"({"i":null})", "1:6: i: expected a whole number, found null"},
        {R"([])", "1:1: expected an object, found an array"},
        {R"({"s":"ab)", "1:6: s: the text ends inside this string"},
        {"{\"s\":\"ab,\n\"i\":1}",
         R"(1:6: s: this string is not closed on its line; a line break is written \n)"},
        {"{\"s\":\"a\tb\"}", R"(1:8: s: a tab in a string is written \t)"},
        {R"({"i":1 /* })", "1:8: i: this comment is not closed"},
        {R"({"i":1 /*"*/, "s":"a})", "1:19: s: the text ends inside this string"},
        {"{\"s\":\"ñ🚀\", \"i\":x}", "1:16: i: expected a whole number, found 'x'"},
    }));
    CHECK(read_error<V>(text) == message);
}

TEST_CASE("an error has its parts") {
    const reflgen::Error error = error_of(try_read<game::Tree>(
        "\xEF\xBB\xBF{\r\n\"children\": [{}, // one\r\n {\"position\": {\"x\": \"a\"}}]}"));
    CHECK(error.message() == "3:21: children[1].position.x: expected a number, found a string");
    CHECK(error.code() == reflgen::ErrorCode::WrongType);
    CHECK(error.path() == "children[1].position.x");
    CHECK(error.cause() == "expected a number, found a string");
    CHECK(error.position().line == 3);
    CHECK(error.position().column == 21);
    CHECK(error.position().offset == 51);
}

TEST_CASE("with a line width, what fits stays on its line") {
    const auto value = read<reflgen::Value>(
        R"({"at":[1,2],"tile":{"s":"a,[","e":[]},"data":[100,-200,300,400,500,600,700,800],"o":[{"long":"abcdefghijklmnopqrstuv"}]})");
    CHECK(value_of(reflgen::json::write(value, {.indent = 1, .line_width = 32})) == R"({
 "at": [1, 2],
 "tile": {"s": "a,[", "e": []},
 "data": [
  100, -200, 300, 400, 500, 600,
  700, 800
 ],
 "o": [
  {
   "long": "abcdefghijklmnopqrstuv"
  }
 ]
}
)");
    for (std::size_t width = 1; width < 160; ++width) {
        CHECK(read<reflgen::Value>(value_of(
                  reflgen::json::write(value, {.indent = 1, .line_width = width}))) == value);
    }
}

TEST_CASE("indented text has one value a line") {
    V value;
    value.s = "{a, b: [c]}\"";
    value.list = {1, 2};
    CHECK(value_of(reflgen::json::write(std::vector{value}, {.indent = 1})) == R"([
 {
  "i": 0,
  "u": 0,
  "b": 0,
  "s": "{a, b: [c]}\"",
  "team": "Red",
  "list": [
   1,
   2
  ]
 }
]
)");
    CHECK(value_of(reflgen::json::write(std::vector<int>{}, {.indent = 2})) == "[]\n");
}

TEST_CASE("write_into replaces the text and reuses its memory") {
    std::string out(1000, 'x');
    const char* memory = out.data();
    value_of(reflgen::json::write_into(std::vector{1, 2}, out));
    CHECK(out == "[1,2]");
    CHECK(static_cast<const void*>(out.data()) == memory);
    CHECK_FALSE(reflgen::json::write_into("\xFF"s, out));
    CHECK(out.empty());
}
