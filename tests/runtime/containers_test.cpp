#include "support/json_checks.hpp"
#include "types/standard.hpp"

using namespace support;
using game::Standard;
using reflgen::ErrorCode;

namespace {

constexpr std::string_view every_type =
    R"({"deque":[1,2],"list":["a"],"bits":[true,false,true],"bytes":"AP8QIA==","grid":[[1,2],[3,4]],)"
    R"("matrix":[[1,0],[0,0.5]],"label":"abc","pair":[1,"x"],"tuple":[true,"Blue",[]],"set":[-1,3],)"
    R"("bag":["a","a"],"by_name":{"$ref":[],"b":[1]},"by_number":{"-9223372036854775808":null},)"
    R"("by_team":{"Red":{"x":1,"y":2,"z":3},"7":null},"by_cell":[[[0,1],true]],)"
    R"("repeats":[["k",1],["k",2]],"choice":{"$typeName":"list<game::Team>","$context":["Red"]},)"
    R"("path":"dir/ü.png","delay":"250ms"})";

} // namespace

TEST_CASE("every standard type is read and written") {
    const auto value = read<Standard>(every_type);
    CHECK(value.bits == std::vector{true, false, true});
    CHECK(value.bytes == std::vector{std::byte{0}, std::byte{255}, std::byte{16}, std::byte{32}});
    CHECK(value.matrix[1][1] == 0.5F);
    CHECK(std::string(value.label) == "abc");
    CHECK(value.by_name.contains("$ref"));
    CHECK(value.by_team.at(game::Team::Red)->z == 3);
    CHECK(std::get<std::vector<game::Team>>(value.choice).size() == 1);
    CHECK(value.path.filename() == u8"ü.png");
    CHECK(value.delay.count() == 250);
    CHECK(write(value) == every_type);
}

TEST_CASE("every standard type is cloned and compared") {
    const auto value = read<Standard>(every_type);
    CHECK(write(value_of(reflgen::clone(value))) == every_type);
    for (const reflgen::Field& field : reflgen::type_of<Standard>().fields()) {
        CAPTURE(field.name());
        auto copy = value_of(reflgen::clone(value));
        REQUIRE(reflgen::equal(value, copy));
        const Standard blank;
        value_of(value_of(reflgen::Ref{copy}.field(field))
                     .set(value_of(reflgen::Ref{blank}.field(field))));
        CHECK_FALSE(reflgen::equal(value, copy));
    }
}

TEST_CASE("reading replaces what a container held") {
    auto value = read<Standard>(every_type);
    value_of(reflgen::json::read_into(every_type, value));
    CHECK(write(value) == every_type);
}

TEST_CASE("types have the same names on every platform") {
    Texts names;
    for (const reflgen::Field& field : reflgen::type_of<Standard>().fields()) {
        names.emplace_back(field.type().name());
    }
    CHECK(names == Texts{"list<i32>", "list<string>", "list<bool>", "list<byte>",
                         "array<array<i32,2>,2>", "array<array<f32,2>,2>", "string",
                         "tuple<i32,string>", "tuple<bool,game::Team,tuple<>>", "set<i32>",
                         "set<string>", "map<string,list<i32>>", "map<i64,optional<f32>>",
                         "map<game::Team,ptr<game::Vector3>>", "map<tuple<i32,i32>,bool>",
                         "map<string,i32>",
                         "variant<monostate,i32,string,game::Vector3,list<game::Team>>", "path",
                         "duration<i64,1/1000>"});
}

TEST_CASE("a container's mistakes are errors") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {R"({"grid":[[1,2],[3]]})", "1:16: grid[1]: expected an array of 2, found one of 1"},
        {R"({"pair":[1,"x",3]})", "1:9: pair: expected an array of 2, found one of 3"},
        {R"({"label":"abcd"})",
         "1:10: label: the text has 4 bytes, and there is room for 3 before the NUL"},
        {R"({"label":"a\u0000"})", "1:10: label: this string cannot hold a NUL"},
        {R"({"bytes":"A"})", "1:10: bytes: the text is not base64"},
        {R"({"bytes":[1]})", "1:10: bytes: expected a string, found an array"},
        {R"({"by_name":{"a":[],"a":[]}})", R"(1:20: by_name.a: the key "a" is given twice)"},
        {R"({"by_number":{"1":1,"1.0":2}})",
         R"(1:21: by_number["1.0"]: the key "1.0" is given twice)"},
        {R"({"by_number":{"x":1}})",
         R"(1:15: by_number.x: expected a whole number as the key, found "x")"},
        {R"({"by_team":{"Tan":null}})",
         R"(1:13: by_team.Tan: "Tan" is not a game::Team; expected "Red" or "Blue")"},
        {R"({"by_cell":[[[0,1],true],[[0,1],false]]})",
         "1:27: by_cell[1][0]: this key is given twice"},
        {R"({"choice":3})",
         R"(1:11: choice: expected an object with a "$typeName", found a number)"},
    }));
    CHECK(read_error<Standard>(text) == message);
}

TEST_CASE("a map's number keys may come in any order and spelling") {
    using Counts = std::map<std::int8_t, int>;
    CHECK(rewrite<Counts>(R"({"5":1,"-128":2,"127" :3,"1e1":4,"\u0036":5})") ==
          R"({"-128":2,"5":1,"6":5,"10":4,"127":3})");
    for (const char* wrong : {R"({"128":1})", R"({"-129":1})", R"({"01":1})", R"({"":1})",
                              R"({"1 ":1})", R"({"0":1,"-0":2})", R"({"1":1,"2":1,"1":2})"}) {
        CHECK_FALSE(try_read<Counts>(wrong));
    }
}

TEST_CASE("a char array with no NUL is not saved") {
    Standard value;
    std::ranges::fill(value.label, 'x');
    CHECK(error_of(reflgen::json::write(value)).path() == "label");
}

TEST_CASE("bytes of every length survive base64") {
    std::vector<std::byte> bytes;
    for (int count = 0; count < 70; ++count) {
        CHECK(read<std::vector<std::byte>>(write(bytes)) == bytes);
        bytes.push_back(static_cast<std::byte>(count * 37));
    }
}

TEST_CASE("a variant's alternative may be named short, and must be known") {
    CHECK(rewrite<game::Choice>(R"({"$context":{"x":1},"$typeName":"Vector3"})") ==
          R"({"$typeName":"game::Vector3","$context":{"x":1,"y":0,"z":0}})");
    CHECK(write(game::Choice{}) == R"({"$typeName":"monostate","$context":{}})");
    CHECK(error_of(try_read<game::Choice>(R"({"$typeName":"Team>"})")).code() ==
          ErrorCode::UnknownType);
    CHECK(
        error_of(reflgen::json::write(std::variant<std::vector<int>, std::deque<int>>{})).code() ==
        ErrorCode::Conflict);
    using Boxed = std::unique_ptr<game::Choice>;
    CHECK(rewrite<Boxed>(R"({"$typeName":"i32","$context":4})") ==
          R"({"$typeName":"i32","$context":4})");
}

TEST_CASE("unordered containers are sorted on request, as save does") {
    const reflgen::WriteOptions sorted{.sort_unordered = true};
    CHECK(value_of(reflgen::json::write(std::unordered_set{10, -2, 9, -10, 0}, sorted)) ==
          "[-10,-2,0,9,10]");
    CHECK(value_of(reflgen::json::write(
              std::unordered_map<std::string, int>{{"b", 1}, {"c", 2}, {"a", 3}}, sorted)) ==
          R"({"a":3,"b":1,"c":2})");
}

TEST_CASE("a duration that is NaN equals its copy, and no other") {
    using Seconds = std::chrono::duration<double>;
    const auto nan = read<Seconds>(R"("NaN")");
    CHECK(reflgen::equal(nan, value_of(reflgen::clone(nan))));
    CHECK_FALSE(reflgen::equal(nan, Seconds(1)));
    CHECK_FALSE(reflgen::equal(Seconds(1), nan));
}
