#include "random_levels.hpp"

using namespace support;
using assets::Level;

namespace {

Warned<Level> merged(std::string_view base, std::string_view ours, std::string_view theirs) {
    auto result =
        value_of(reflgen::merge(read<Level>(base), read<Level>(ours), read<Level>(theirs)));
    Texts conflicts;
    for (const reflgen::Conflict& conflict : result.conflicts) {
        conflicts.push_back(conflict.path + ": " + conflict.cause);
    }
    return {std::move(result.value), std::move(conflicts)};
}

} // namespace

TEST_CASE("a merge goes by field and Key") {
    const auto result = merged(
        R"({"waves":[1,2,3],"things":[{"name":"a"},{"name":"b"},{"name":"c"}]})",
        R"({"waves":[0,1,2,3],"tags":["x"],"things":[{"name":"b","at":[1,0]},{"name":"a"},{"name":"c"}]})",
        R"({"waves":[1,2,4],"tags":["y"],"things":[{"name":"a"},{"name":"d"},{"name":"b","at":[0,2]}]})");
    CHECK(result.warnings.empty());
    CHECK(
        write(result.value) ==
        rewrite<Level>(
            R"({"waves":[0,1,2,4],"tags":["x","y"],"things":[{"name":"b","at":[1,2]},{"name":"a"},{"name":"d"}]})"));
}

TEST_CASE("an element that is given its first Key stays the same element") {
    const std::string base = R"({"things":[{"at":[1,1]},{"at":[2,2]},{"at":[3,3]}]})";
    const auto result = merged(
        base,
        R"({"things":[{"name":"a","at":[1,5]},{"name":"b","at":[2,2]},{"name":"c","at":[3,3]}]})",
        R"({"things":[{"at":[1,1],"stats":{"hp":4}},{"at":[2,2]},{"name":"c","at":[3,6]}]})");
    CHECK(result.warnings.empty());
    CHECK(write(result.value) ==
          rewrite<Level>(R"({"things":[{"name":"a","at":[1,5],"stats":{"hp":4}},
                             {"name":"b","at":[2,2]},{"name":"c","at":[3,6]}]})"));

    const std::string without_second = R"({"things":[{"at":[1,1]},{"at":[3,3]}]})";
    const std::string keyed =
        R"({"things":[{"name":"a","at":[1,1]},{"name":"b","at":[2,2]},{"name":"c","at":[3,3]}]})";
    for (const auto& removed :
         {merged(base, keyed, without_second), merged(base, without_second, keyed)}) {
        CHECK(removed.warnings.empty());
        CHECK(write(removed.value) ==
              rewrite<Level>(R"({"things":[{"name":"a","at":[1,1]},{"name":"c","at":[3,3]}]})"));
    }
    CHECK(
        merged(base,
               R"({"things":[{"at":[1,1]},{"name":"b","at":[2,2],"stats":{"hp":4}},{"at":[3,3]}]})",
               without_second)
            .warnings.size() == 1);

    const std::string text = R"({"things": [{"at": [1, 1]}, /* Two. */ {"at": [2, 2]}]})";
    auto named = read<Level>(text);
    named.things[0].name = "a";
    named.things[1].name = "b";
    named.things[1].at.y = 7;
    CHECK(value_of(reflgen::json::rewrite(text, named)) ==
          R"({"things": [{"name": "a", "at": [1, 1]}, /* Two. */ {"name": "b", "at": [2, 7]}]})");
}

TEST_CASE("a conflict is named by its path, and ours stands") {
    const auto result =
        merged(R"({"things":[{"name":"a"},{"name":"b"}]})",
               R"({"things":[{"name":"a","stats":{"hp":3}}]})",
               R"({"title":"t","things":[{"name":"a","stats":{"hp":4}},{"name":"b","at":[1,1]}]})");
    REQUIRE(result.warnings.size() == 2);
    CHECK(result.warnings[0] == R"(things["a"].stats.hp: ours is 3, and theirs is 4)");
    CHECK(result.warnings[1].starts_with(
        R"(things["b"]: ours is removed, and theirs is {"name":"b")"));
    CHECK(write(result.value) ==
          rewrite<Level>(R"({"title":"t","things":[{"name":"a","stats":{"hp":3}}]})"));
}

TEST_CASE("a reference leads to the same object after a merge, or is a conflict") {
    const std::string red =
        R"({"name":"a","paint":{"$id":1,"$context":{"colour":"red"}}},{"name":"b","paint":{"$ref":1}})";
    const std::string base = R"({"things":[)" + red + "]}";
    const std::string theirs = R"({"things":[)" + red + R"(,{"name":"e","paint":{"$ref":1}}]})";
    const auto both = merged(
        base,
        R"({"things":[{"name":"c","paint":{"$id":2,"$context":{}}},{"name":"d","paint":{"$ref":2}},)" +
            red + "]}",
        theirs);
    CHECK(both.warnings.empty());
    CHECK(both.value.things.at(4).paint == both.value.things.at(2).paint);
    const auto dangling = merged(base, "{}", theirs);
    CHECK(dangling.warnings.size() == 1);
    CHECK(dangling.value.things.empty());
}

TEST_CASE("edits to different fields merge with no conflict, to the same from either side") {
    for (unsigned seed = 0; seed < 200; ++seed) {
        CAPTURE(seed);
        Levels levels(seed);
        const Level base = levels.make();
        Level ours = copy_of(base);
        Level theirs = copy_of(base);
        levels.edit_own_fields(theirs);
        Level both = copy_of(theirs);
        for (std::size_t index = 0; index < base.things.size(); ++index) {
            levels.edit_thing(ours.things[index]);
            both.things[index] = copy_of(ours.things[index]);
            both.things[index].stats.speed = theirs.things[index].stats.speed =
                static_cast<int>(levels.below(3));
        }
        for (Level* level : {&theirs, &both}) {
            std::ranges::reverse(level->things);
        }
        for (const auto& [one, other] : {std::pair(&ours, &theirs), std::pair(&theirs, &ours)}) {
            const auto result = value_of(reflgen::merge(base, *one, *other));
            REQUIRE(result.conflicts.empty());
            REQUIRE(write(result.value) == write(both));
        }

        levels.edit(ours, 3);
        levels.edit(theirs, 3);
        const auto one_way = value_of(reflgen::merge(base, ours, theirs));
        // NOLINTNEXTLINE(readability-suspicious-call-argument): that is the point.
        const auto other_way = value_of(reflgen::merge(base, theirs, ours));
        REQUIRE(one_way.conflicts.size() == other_way.conflicts.size());
        REQUIRE((!one_way.conflicts.empty() || write(one_way.value) == write(other_way.value)));
    }
}

TEST_CASE("an edit never lands on another element") {
    const auto replaced = merged(R"({"things":[{"name":"b"}]})", R"({"things":[{"name":"c"}]})",
                                 R"({"things":[{"name":"b","stats":{"hp":99}}]})");
    CHECK(replaced.warnings.size() == 1);
    CHECK(write(replaced.value) == rewrite<Level>(R"({"things":[{"name":"c"}]})"));
    const auto tiles =
        merged(R"({"waves":[1,0,0,2]})", R"({"waves":[2,0,0,7]})", R"({"waves":[1,5,0,8]})");
    CHECK(tiles.warnings == Texts{"waves[3]: ours is 7, and theirs is 8"});
    CHECK(tiles.value.waves == std::vector{2, 5, 0, 7});
    const auto queue =
        merged(R"({"waves":[10,20,30]})", R"({"waves":[20,30,40]})", R"({"waves":[10,20,30,40]})");
    CHECK(queue.value.waves == std::vector{20, 30, 40});

    using Keyless = std::vector<assets::Stats>;
    const auto unclear =
        value_of(reflgen::merge(Keyless{{1, 0}, {1, 0}, {2, 0}}, Keyless{{1, 0}, {2, 0}, {3, 0}},
                                Keyless{{1, 0}, {1, 0}, {2, 9}}));
    CHECK(unclear.conflicts.size() == 1);
    CHECK(unclear.value.back().speed == 0);
}

TEST_CASE("an edit finds its element among changed ones that have no Key, or conflicts") {
    using Keyless = std::vector<assets::Stats>;
    const Keyless base{{1, 0}, {2, 0}, {3, 0}};
    const Keyless ours{{1, 0}, {20, 0}, {3, 0}};
    const auto with = [&](const Keyless& theirs) {
        const auto result = value_of(reflgen::merge(base, ours, theirs));
        return result.conflicts.empty() ? write(result.value) : "conflict";
    };
    CHECK(with({{1, 0}, {9, 0}, {2, 5}, {3, 0}}) ==
          write(Keyless{{1, 0}, {9, 0}, {20, 5}, {3, 0}}));
    CHECK(with({{2, 5}, {3, 0}}) == write(Keyless{{20, 5}, {3, 0}}));
    CHECK(with({{1, 5}, {2, 5}, {3, 5}}) == write(Keyless{{1, 5}, {20, 5}, {3, 5}}));
    CHECK(with({{2, 5}, {3, 6}, {4, 0}}) == "conflict");
    CHECK(with({{1, 0}, {3, 5}, {2, 6}}) == "conflict");
    CHECK(with({{1, 0}, {8, 5}, {9, 6}, {3, 0}}) == "conflict");
}

TEST_CASE("an edit finds its element among changed ones whose Key repeats") {
    const auto result = merged(R"({"things":[{"name":"a","at":[1,1]},{"name":"a","at":[2,2]}]})",
                               R"({"things":[{"name":"a","at":[1,1]},{"name":"a","at":[2,7]}]})",
                               R"({"things":[{"name":"a","at":[2,2],"stats":{"hp":3}}]})");
    CHECK(result.warnings.empty());
    CHECK(write(result.value) ==
          rewrite<Level>(R"({"things":[{"name":"a","at":[2,7],"stats":{"hp":3}}]})"));
}

TEST_CASE("a map merges by its keys, whatever they are") {
    using Cells = std::map<std::array<int, 2>, assets::Stats>;
    const Cells base{{{0, 0}, {}}, {{0, 1}, {}}};
    const Cells ours{{{0, 1}, {3, 1}}, {{1, 1}, {4, 1}}};
    const Cells theirs{{{0, 1}, {10, 2}}, {{1, 1}, {5, 1}}, {{2, 2}, {}}};
    const auto result = value_of(reflgen::merge(base, ours, theirs));
    CHECK(result.conflicts.size() == 1);
    CHECK(write(result.value) == write(Cells{{{0, 1}, {3, 2}}, {{1, 1}, {4, 1}}, {{2, 2}, {}}}));
}

TEST_CASE("an object is still itself when it comes to be shared") {
    const auto painted = [](const std::string& colour) {
        return R"({"things":[{"name":"a","paint":{"colour":")" + colour + R"("}},{"name":"b"}]})";
    };
    const auto base = read<Level>(painted("red"));
    const auto blue = read<Level>(painted("blue"));
    Level shared = copy_of(base);
    shared.things[1].paint = shared.things[0].paint;
    const auto both = value_of(reflgen::merge(base, shared, blue));
    CHECK(both.conflicts.empty());
    CHECK(both.value.things[1].paint->colour == "blue");
    for (const auto& [prefab, instance] :
         {std::pair<const Level*, const Level*>(&shared, &blue), {&blue, &shared}}) {
        const reflgen::Value overrides = value_of(reflgen::overrides(base, *instance));
        CHECK(write(value_of(reflgen::apply_overrides(*prefab, overrides, {.strict = true}))) ==
              write(both.value));
    }
}
