// Data that once loaded wrongly, was lost, or meant different things in different formats.
#include "maker.hpp"
#include "support/formats.hpp"
#include "types/graphs.hpp"

#include <reflgen/std/all.hpp>

#include <bit>

using namespace support;
using graph::Cell;
using reflgen::Value;

TEST_CASE("random values read back equal in every format, and from a tree") {
    const Format format = EACH_FORMAT();
    for (unsigned seed = 0; seed < 40; ++seed) {
        CAPTURE(seed);
        const game::Tree tree = Maker(seed).tree(2);
        const auto saved = try_save(format, reflgen::Ref{tree});
        // TOML has no number above the largest i64.
        REQUIRE((saved ? value_of(try_load<game::Tree>(*saved, {.strict = true})) == tree
                       : saved.error().cause().starts_with("TOML's numbers")));
        const Value value = value_of(reflgen::to_value(tree));
        REQUIRE(write(value) == write(tree));
        REQUIRE(value_of(reflgen::from_value<game::Tree>(value)) == tree);
    }
}

TEST_CASE("a tree's mistakes have their path") {
    CHECK(
        error_of(reflgen::from_value<game::Tree>(read<Value>(R"({"children":[{},{"tags":[1]}]})")))
            .message() == "children[1].tags[0]: expected a string, found a number");
}

TEST_CASE("an empty optional or pointer is no plain value") {
    const Format format = EACH_FORMAT_WITH_NULL();
    CHECK(change_error<std::vector<int>>(format, std::vector<std::optional<int>>(1)) ==
          "[0]: expected a whole number, found null");
    CHECK(change_error<Texts>(format, std::vector<std::optional<std::string>>(1)) ==
          "[0]: expected a string, found null");
    CHECK(change_error<std::vector<Cell>>(format, std::vector<std::shared_ptr<Cell>>(1)) ==
          "[0]: expected an object, found null");
}

TEST_CASE("a number changes its type by way of its digits") {
    const Format format = EACH_FORMAT();
    CHECK(changed<double>(format, 0.1F) == 0.1);
    CHECK(changed<std::int64_t>(format, 1.234568e9F) == 1'234'568'000);
    std::mt19937 random(1);
    std::vector<float> floats;
    std::vector<double> halfway;
    while (floats.size() < 500) {
        if (const auto number = std::bit_cast<float>(static_cast<std::uint32_t>(random()));
            std::abs(number) < 3e38F) {
            floats.push_back(number);
            halfway.push_back((double{number} + double{std::nextafter(number, 0.0F)}) / 2);
        }
    }
    CHECK(changed<std::vector<double>>(format, floats) == read<std::vector<double>>(write(floats)));
    CHECK(changed<std::vector<float>>(format, halfway) == read<std::vector<float>>(write(halfway)));
}

TEST_CASE("a value loads as another kind that is spelled alike, and as no other") {
    const Format format = EACH_FORMAT();
    const auto kinds = changed<graph::Kinds>(
        format, graph::OlderKinds{{5}, {{"value", 6}}, {{-1, 2}}, {{"-3", 4}}, {{"a", 1}}});
    using Counts = std::map<std::string, int>;
    CHECK(kinds.to_map == Counts{{"value", 5}});
    CHECK(kinds.to_class.value == 6);
    CHECK(kinds.to_text_keys == Counts{{"-1", 2}});
    CHECK(kinds.to_number_keys == std::map<int, int>{{-3, 4}});
    CHECK(kinds.from_pairs == Counts{{"a", 1}});
    CHECK(change_error<graph::Kinds>(format, graph::OlderKinds{.to_number_keys = {{"x", 1}}})
              .starts_with("to_number_keys"));
    CHECK_FALSE(try_load<int>(saved_as(format, std::chrono::minutes(2))));
}

TEST_CASE("a number is no string to a Migrate function or in a Value") {
    const auto tree = changed<Value>(EACH_FORMAT(), Cell{5});
    CHECK(tree.find("value")->as_string() == nullptr);
}

TEST_CASE("bytes are no string, where the format can tell") {
    const Format format = EACH_FORMAT_WITH_NULL();
    CHECK(try_load<std::string>(saved_as(format, std::vector<std::byte>(2))).has_value() ==
          (format == Format::Json));
}

TEST_CASE("a repeat that a set drops is reported") {
    const auto [set, warnings] = loaded<std::set<int>>(saved_as(EACH_FORMAT(), std::vector{3, 3}));
    CHECK(set == std::set{3});
    CHECK(warnings == Texts{"[1]: the set has this element already, and holds it once"});
}

TEST_CASE("a class loads into a polymorphic pointer, whatever its first key") {
    graph::Animal animal;
    animal.legs = 4;
    CHECK(changed<std::unique_ptr<graph::Animal>>(EACH_FORMAT(), animal)->legs == 4);
    CHECK(read_error<std::unique_ptr<graph::Animal>>(R"({"legs":2,"wings":2})")
              .find(R"("$typeName" is missing)") != std::string::npos);
}

TEST_CASE("an object's keys may stand beside its id and its type's name") {
    const auto cells =
        read<std::vector<std::shared_ptr<Cell>>>(R"([{"$ref":1},{"$id":1,"value":5}])");
    CHECK((cells[0] == cells[1] && cells[0]->value == 5));
    const auto bird = read<std::unique_ptr<graph::Animal>>(
        R"({"wings":2,"$typeName":"Bird","$version:graph::Animal":1})");
    CHECK(dynamic_cast<graph::Bird&>(*bird).wings == 2);
    CHECK(
        std::get<Cell>(read<std::variant<int, Cell>>(R"({"$typeName":"Cell","value":5})")).value ==
        5);
    CHECK(read_error<std::shared_ptr<int>>(R"({"$id":1,"value":5})") ==
          R"(1:1: a i32 goes inside "$context")");
}

TEST_CASE("a renamed field survives an older program") {
    const Format format = EACH_FORMAT();
    const auto older = loaded<graph::Oldest>(saved_as(format, graph::Renamed{5})).value;
    const auto [newer, warnings] = loaded<graph::Renamed>(saved_as(format, older));
    CHECK(newer.life == 5);
    CHECK(
        warnings ==
        Texts{
            R"(life: the field "life" is given under an old name too; the value of "life" is used)"});
    CHECK(read_with_warnings<graph::Renamed>(R"({"life":1,"hp":2})").value.life == 1);
    CHECK(read_with_warnings<graph::Renamed>(R"({"hp":1,"health":2})").value.life == 2);
    CHECK_FALSE(try_read<graph::Renamed>(R"({"hp":1,"hp":2})"));
}

TEST_CASE("sharing survives into, out of and within a Value field") {
    const Format format = EACH_FORMAT();
    const auto inside = std::make_shared<Cell>(Cell{1});
    const auto across = std::make_shared<Cell>(Cell{2});
    auto loose = changed<graph::Loose>(format, graph::Typed{{inside, across, inside}, across});
    loose.cell->value = 3;
    const auto typed = changed<graph::Typed>(format, loose);
    CHECK((typed.untyped.at(0) == typed.untyped.at(2) && typed.untyped[0]->value == 1));
    CHECK((typed.untyped.at(1) == typed.cell && typed.cell->value == 3));
}

TEST_CASE("a variant's number is the same alternative at another width") {
    const Format format = EACH_FORMAT();
    using Wide = std::variant<std::int64_t, float, std::vector<std::int64_t>>;
    using Narrow = std::variant<std::int32_t, float, std::vector<std::int32_t>>;
    CHECK(changed<Narrow>(format, Wide(std::int64_t{7})) == Narrow(7));
    CHECK(changed<Wide>(format, Narrow(std::vector{7})) == Wide(std::vector<std::int64_t>{7}));
    CHECK(change_error<Narrow>(format, Wide(std::int64_t{1} << 40U)).find("out of range") !=
          std::string::npos);
}

TEST_CASE("a patch removes a kept key, and leaves a pointer to an object outside") {
    const auto outside = std::make_shared<Cell>();
    auto value = read_with_warnings<graph::Patched>(
                     R"({"first":{"$id":1,"$context":{}},"second":{"$ref":1},"stray":1})")
                     .value;
    value.outside = outside;
    value_of(reflgen::patch(value, R"([{"op":"remove","path":"/stray"}])"));
    CHECK(value.extra.empty());
    CHECK(value.outside.lock() == outside);
    CHECK(value.first == value.second);
}

TEST_CASE("a clone is as usable as a loaded object") {
    std::vector<graph::Cached> caches(3);
    caches[0].letters = {'a', 'b'};
    CHECK(value_of(reflgen::clone(caches)).at(0).letters == std::vector{'a', 'b'});
}
