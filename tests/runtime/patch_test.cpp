#include "maker.hpp"
#include "support/json_checks.hpp"
#include "types/late.hpp"
#include "types/scene.hpp"
#include "types/shapes.hpp"
#include "types/standard.hpp"

using namespace support;
using reflgen::diff;
using reflgen::patch;

TEST_CASE("a diff is a short JSON Patch") {
    using Map = std::map<std::string, std::vector<int>>;
    CHECK(
        value_of(
            diff(Map{{"a/~", {1, 2, 3}}, {"gone", {}}}, Map{{"a/~", {1, 9, 2, 3}}, {"new", {}}})) ==
        R"([{"op":"add","path":"/a~1~0/1","value":9},{"op":"remove","path":"/gone"},{"op":"add","path":"/new","value":[]}])");
    CHECK(value_of(diff(game::Vector3{1, 2, 3}, game::Vector3{1, 5, 3})) ==
          R"([{"op":"replace","path":"/y","value":5}])");
    CHECK(value_of(diff(game::Vector3{}, game::Vector3{})) == "[]");
}

TEST_CASE("a diff's patch turns one random value into another") {
    for (unsigned seed = 0; seed < 100; ++seed) {
        CAPTURE(seed);
        Maker maker(seed);
        game::Tree from = maker.tree(2);
        const game::Tree to = maker.tree(2);
        value_of(patch(from, value_of(diff(from, to))));
        REQUIRE(from == to);
    }
}

TEST_CASE("every operation works") {
    auto value = read<reflgen::Value>(R"({"a":[1,2],"b":{"c":3}})");
    value_of(
        patch(value,
              R"([{"op":"test","path":"/b","value":{"c":3.0}}, {"op":"add","path":"/a/-","value":4},
        {"op":"copy","from":"/a","path":"/b/d"}, {"op":"move","from":"/a/0","path":"/a/2"},
        {"op":"remove","path":"/b/c"}, {"op":"replace","path":"/b/d/1","value":null}])"));
    CHECK(write(value) == R"({"a":[2,4,1],"b":{"d":[1,null,4]}})");
}

TEST_CASE("a patch is all or nothing") {
    const auto [operation, message] = GENERATE(table<std::string, std::string>({
        {R"({"op":"test","path":"/i","value":0})",
         "operation 1: the value is not the one tested for"},
        {R"({"op":"remove","path":"/list/01"})", R"(operation 1: there is nothing at "01")"},
        {R"({"op":"add","path":"/list/3","value":1})", R"(operation 1: there is nothing at "3")"},
        {R"({"op":"move","from":"/list","path":"/list/0"})",
         "operation 1: a value cannot be moved into itself"},
        {R"({"op":"add","path":"i","value":1})",
         R"(operation 1: "path" must be a JSON Pointer, such as "/items/0")"},
        {R"({"op":"add","path":"/i"})", R"(operation 1: "value" is missing)"},
        {R"({"op":"replace","path":"/b","value":300})",
         "b: 300 is out of range for i8 (-128 to 127)"},
        {R"({"op":"add","path":"/lits","value":[]})",
         R"(lits: unknown key "lits" in game::V; did you mean "list"?)"},
    }));
    auto value = read<game::V>(R"({"list":[1,2]})");
    const std::string before = write(value);
    CHECK(error_of(patch(value, R"([{"op":"replace","path":"/i","value":5},)" + operation + ']'))
              .message() == message);
    CHECK(write(value) == before);
}

TEST_CASE("a patch cannot multiply a value by copying") {
    std::string doubling = "[";
    for (int count = 0; count < 100; ++count) {
        doubling += R"({"op":"copy","from":"","path":"/-"},)";
    }
    reflgen::Value value = reflgen::Value::Array{1};
    CHECK(error_of(patch(value, doubling + ']')).code() == reflgen::ErrorCode::Limit);
}

TEST_CASE("a patch leaves alone what it does not change") {
    auto level = read<game::Level>(
        R"({"objects":[{"components":[{"$typeName":"Light"},{"$typeName":"Door"}]}]})");
    const game::Component* door = level.objects[0].components[1].get();
    value_of(patch(
        level, R"([{"op":"replace","path":"/objects/0/components/1/$context/width","value":8}])"));
    value_of(patch(level, R"([{"op":"remove","path":"/objects/0/components/0"}])"));
    CHECK(level.objects[0].components[0].get() == door);
    CHECK(level.objects[0].components[0].as<game::Door>()->width() == 8);

    std::vector<game::Hooked> squares(2);
    squares[0].area = 99;
    value_of(patch(squares, R"([{"op":"replace","path":"/1/side","value":4}])"));
    CHECK(squares[0].area == 99);
    CHECK(squares[1].area == 16);

    std::map<std::string, game::Hooked> named{{"kept", {}}, {"$changed", {}}, {"gone", {}}};
    named["kept"].area = 99;
    value_of(patch(named, R"([{"op":"replace","path":"/$$changed/side","value":2},
                              {"op":"move","from":"/gone","path":"/new"}])"));
    CHECK(write(named) == R"({"$changed":{"side":2},"kept":{"side":0},"new":{"side":0}})");
    CHECK(named["kept"].area == 99);
}

TEST_CASE("a removed field gets its default, and unknown data is patched too") {
    auto keeper = read_with_warnings<game::Keeper>(R"({"known":5,"a":1,"b":2})").value;
    value_of(patch(keeper,
                   R"([{"op":"remove","path":"/known"},{"op":"move","from":"/a","path":"/c"}])"));
    CHECK(write(keeper) == R"({"known":0,"anything":null,"b":2,"c":1})");
}

TEST_CASE("an unknown type is cloned, compared and restored by undo") {
    auto level =
        read_with_warnings<game::Level>(R"({"sky":{"$typeName":"Gone","$context":{"a":1}}})").value;
    const auto before = value_of(reflgen::clone(level));
    level.sky = nullptr;
    CHECK_FALSE(reflgen::equal(level, before));
    value_of(patch(level, value_of(diff(level, before))));
    CHECK(reflgen::equal(level, before));
}

TEST_CASE("equal pairs up the keys that a container cannot find") {
    using Pointers = std::unordered_set<std::unique_ptr<int>>;
    CHECK(reflgen::equal(read<Pointers>("[1,2,2]"), read<Pointers>("[2,1,2]")));
    CHECK_FALSE(reflgen::equal(read<Pointers>("[1,2,2]"), read<Pointers>("[2,1,1]")));
    CHECK(reflgen::equal(read<float>(R"("NaN")"), read<float>(R"("NaN")")));
}
