#include "support/json_checks.hpp"
#include "types/late.hpp"
#include "types/shapes.gen.hpp"
#include "types/values.gen.hpp"

#include <reflgen/fmt.hpp>

using namespace support;
using reflgen::find_type;
using reflgen::type_of;

TEST_CASE("private nested types and private constructors work") {
    const std::string text = R"({"drawers":[{"lock":"Open"}],"numbered":{"1":{"lock":"Shut"}}})";
    CHECK(rewrite<game::Vault>(text) == text);
    CHECK(find_type("game::Vault::Drawer")->create());
}

TEST_CASE("an inline namespace is no part of a name") {
    CHECK(type_of<game::Inlined>().name() == "game::Inlined");
}

TEST_CASE("a template is reflected for each instance that a field or an alias names") {
    const std::string text =
        R"({"floats":[{"count":1,"slots":[{"value":2},{"value":3}],"mode":"Stop"}],)"
        R"("sided":{"x":1,"y":2,"z":3,"is_active":false}})";
    CHECK(rewrite<game::Rings>(text) == text);
    CHECK(type_of<game::Ring<float>>().name() == "game::Ring<f32,2>");
    CHECK(type_of<game::Rings>().fields()[1].type().name() ==
          "game::Sided<game::Vector3,game::Team::Blue>");
    CHECK(find_type("Ring<i64,3>") == &type_of<game::LongRing>());
    CHECK(find_type("game::Ring<i64,3>::Slot") != nullptr);

    const game::LongRing ring;
    CHECK(*value_of(reflgen::Ref{ring}.call("first_plus")).as<std::int64_t>() == 1);
}

TEST_CASE("bit-fields are saved, and refuse what they cannot hold") {
    const std::string text = R"({"level":7,"offset":-8,"is_on":false,"team":"Blue"})";
    auto packed = read<game::Packed>(text);
    CHECK(write(value_of(reflgen::clone(packed))) == text);
    CHECK(read_error<game::Packed>(R"({"offset":8})") ==
          "1:11: offset: the value does not fit in the bit-field");

    const reflgen::Ref level = value_of(reflgen::Ref{packed}.at("level"));
    CHECK(error_of(level.set(8)).code() == reflgen::ErrorCode::OutOfRange);
    CHECK(value_of(level.get<int>()) == 7);
    value_of(level.set(2));
    CHECK(write(level) == "2");
    CHECK(level.data() == nullptr);
}

TEST_CASE("a virtual base is there once, and a private one is reached") {
    const std::string text =
        R"({"$typeName":"game::Bottom","$context":{"top":5,"left":6,"right":7,"bottom":8}})";
    const auto right = read<reflgen::Ptr<game::Right>>(text);
    CHECK(right->top == 5);
    CHECK(right.as<game::Left>()->left == 6);
    CHECK(write(right) == text);
    CHECK(rewrite<game::Secretive>(R"({"top":9})") == R"({"top":9})");
}

TEST_CASE("a pointee may be only declared") {
    const std::string text =
        R"({"ours":{"$typeName":"game::Late","$context":{"late":1}},"shared":{"late":2},"unique":[{"late":3}]})";
    CHECK(rewrite<game::Early>(text) == text);
}

TEST_CASE("hooks run, bases' first, with the context, and can fail") {
    const auto heir = read<game::HookedHeir>(R"({"side":3})");
    CHECK(heir.twice_the_area == 18);
    CHECK(read_error<std::vector<game::Hooked>>(R"([{},{"side":-1}])") ==
          "1:5: [1]: the side is negative");

    game::Journal journal;
    reflgen::WriteOptions options;
    options.context.set(journal);
    value_of(reflgen::json::write(heir, options));
    CHECK(journal.lines == Texts{"base 3"});
}

TEST_CASE("for_each_field visits bases' fields and bit-fields") {
    game::Bottom bottom;
    std::string visited;
    reflgen::for_each_field(bottom, [&](auto field, auto& value) {
        visited += fmt::format("{}={} ", field.name, ++value);
    });
    CHECK(visited == "top=2 left=3 right=4 bottom=5 ");

    game::Packed packed;
    reflgen::for_each_field(packed, [](auto /*field*/, auto& value) { value = {}; });
    CHECK(write(packed) == R"({"level":0,"offset":0,"is_on":false,"team":0})");

    constexpr float sum = [] {
        float total = 0;
        reflgen::for_each_field(game::Vector3{1, 2, 3},
                                [&](auto /*field*/, float value) { total += value; });
        return total;
    }();
    STATIC_REQUIRE(sum == 6);
}

TEST_CASE("an enum turns to and from text at compile time") {
    STATIC_REQUIRE(reflgen::enum_name(game::Weapon::Sword) == "long sword");
    STATIC_REQUIRE(reflgen::enum_name(game::Team{9}).empty());
    STATIC_REQUIRE(reflgen::enum_from_name<game::Weapon>("Blade") == game::Weapon::Sword);
    STATIC_REQUIRE_FALSE(reflgen::enum_from_name<game::Team>("Green"));
}

TEST_CASE("fmt prints classes as JSON and enums by name") {
    CHECK(fmt::format("{} {:>5} {}", game::Vector3{1, 2, 3}, game::Team::Red, game::Layer{3}) ==
          R"({"x":1,"y":2,"z":3}   Red World|Ui)");
}
