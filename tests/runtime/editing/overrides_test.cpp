#include "random_levels.hpp"

using namespace support;
using assets::Level;

namespace {

constexpr std::string_view prefab = R"({"kinds": {"imp": {}}, "things": [
    {"name": "door", "parts": [{"$typeName": "Light", "$context": {}}]}, {"name": "lamp"}, {"name": "rug"}]})";

template <class T> Warned<T> applied(const T& base, const reflgen::Value& overrides) {
    std::vector<reflgen::Error> warnings;
    Warned<T> result{value_of(reflgen::apply_overrides(base, overrides, {.warnings = &warnings})),
                     {}};
    std::ranges::transform(warnings, std::back_inserter(result.warnings), &reflgen::Error::message);
    return result;
}

} // namespace

TEST_CASE("overrides hold only what differs, and the base's later changes reach the rest") {
    auto base = read<Level>(prefab);
    Level instance = copy_of(base);
    CHECK(value_of(reflgen::overrides(base, instance)) == nullptr);
    instance.kinds = {{"$set", {}}};
    instance.things[0].at.y = 2;
    instance.things[0].parts[0].as<assets::Light>()->range = 9;
    instance.things[0].parts.emplace_back(reflgen::make_ptr<assets::Body>());
    instance.things.erase(instance.things.begin() + 1);
    const reflgen::Value overrides = value_of(reflgen::overrides(base, instance));
    CHECK(
        write(overrides) ==
        R"({"kinds":{"$$set":{"$set":{"hp":10,"speed":1}},"imp":{"$remove":true}},"things":[{"name":"lamp","$remove":true},)"
        R"({"name":"door","at":{"y":2},"parts":[{"$typeName":"assets::Light","$context":{"range":9}},)"
        R"({"$set":{"$typeName":"assets::Body","$context":{"mass":1}},"$after":"assets::Light"}]}]})");

    for (Level* level : {&base, &instance}) {
        level->things[0].at.x = 1;
        level->things[0].parts[0].as<assets::Light>()->is_on = false;
        level->things.emplace(level->things.begin())->name = "gate";
    }
    CHECK(write(value_of(reflgen::apply_overrides(base, overrides, {.strict = true}))) ==
          write(instance));
}

TEST_CASE("overrides follow Alias and Migrate") {
    const reflgen::Value overrides =
        value_of(reflgen::overrides(assets::OldDoor(), assets::OldDoor{50, 3, 1}));
    const auto door = applied(assets::Door(), overrides);
    CHECK(write(door.value) == R"({"$version":2,"width":0.5,"tall":3})");
    CHECK(door.warnings == Texts{"colour: the target of this override is gone"});
}

TEST_CASE("an override whose target is gone is reported and kept") {
    const auto overrides = read<reflgen::Value>(R"({"things": [{"name": "lamp", "stats": {"hp": 3}},
        {"name": "door", "parts": [{"$typeName": "assets::Light", "$context": {"range": 9}}]}]})");
    const auto bare = read<Level>(R"({"things": [{"name": "door"}]})");
    auto instance = applied(bare, overrides);
    CHECK(instance.warnings ==
          Texts{R"(things["lamp"]: the target of this override is gone)",
                R"(things["door"].parts["assets::Light"]: the target of this override is gone)"});
    CHECK_FALSE(reflgen::apply_overrides(bare, overrides, {.strict = true}));

    instance.value.things[0].stats.speed = 4;
    const auto restored =
        applied(read<Level>(prefab), value_of(reflgen::overrides(bare, instance.value, overrides)));
    CHECK(restored.warnings.empty());
    CHECK(restored.value.things[0].stats.speed == 4);
    CHECK(restored.value.things[0].parts[0].as<assets::Light>()->range == 9);
    CHECK(restored.value.things[1].stats.hp == 3);
}

TEST_CASE("the overrides between two values lead from one to the other") {
    for (unsigned seed = 0; seed < 200; ++seed) {
        Levels levels(seed);
        Level base = levels.make();
        const auto share = [&](Level& level) {
            const auto paint = std::make_shared<assets::Paint>();
            for (assets::Thing& thing : level.things) {
                thing.paint = seed % 2 == 0 && levels.below(3) == 0 ? paint : thing.paint;
            }
        };
        share(base);
        Level value = copy_of(base);
        levels.edit(value, levels.below(10));
        share(value);
        const reflgen::Value overrides = value_of(reflgen::overrides(base, value));
        CAPTURE(seed, write(base), write(overrides));
        REQUIRE(write(value_of(reflgen::apply_overrides(base, overrides, {.strict = true}))) ==
                write(value));
    }
}

TEST_CASE("an added element that hides a new one of the base is reported") {
    const reflgen::Value overrides = value_of(reflgen::overrides(
        Level(), read<Level>(R"({"things": [{"name": "lamp", "at": [1, 1]}]})")));
    CHECK(applied(read<Level>(prefab), overrides).warnings ==
          Texts{R"(things["lamp"]: the overrides add this element, and hide one that the base now )"
                "has under the same key"});
}
