#include "support/formats.hpp"
#include "types.hpp"
#include "unnoted.hpp"

using namespace support;
using namespace stage;
namespace ecs = reflgen::ecs;

namespace {

struct NotReflected {
    int number;
};

/// Its ids have gaps and versions.
Stage make_stage() {
    Stage made;
    entt::registry& registry = made.registry;
    std::array<entt::entity, 5> first{};
    registry.create(first.begin(), first.end());
    registry.destroy(first[1]);
    registry.destroy(first[3]);
    made.hero = registry.create();
    registry.emplace<Label>(made.hero, "hero");
    registry.emplace<Frozen>(made.hero);
    registry.emplace<Phase>(made.hero, Phase::Liquid);
    registry.emplace<NotReflected>(made.hero, 1);
    registry.emplace<Pinned>(first[4]).number = 4;
    const auto crest = std::make_shared<Label>(Label{"crest"});
    registry.emplace<Family>(first[0], Family{made.hero, {{first[4], 1}}, crest});
    registry.emplace<Family>(first[4], Family{first[1], {}, crest});
    return made;
}

std::string names_of(entt::registry& registry, entt::entity entity) {
    std::string names;
    for (const reflgen::Ref component : ecs::components(registry, entity)) {
        names.append(component.type().name()).append(" ");
    }
    return names;
}

void note_label(std::string& seen, entt::registry& registry, entt::entity entity) {
    seen = registry.get<Label>(entity).text;
}

void count_known_parent(int& count, entt::registry& registry, entt::entity entity) {
    count += registry.valid(registry.get<Family>(entity).parent) ? 1 : 0;
}

} // namespace

TEST_CASE("a registry comes back with its entities, components and references") {
    const Stage saved = make_stage();
    auto back = changed<Stage>(EACH_FORMAT(), saved);
    entt::registry& registry = back.registry;
    CHECK(reflgen::equal(back, saved));
    CHECK(back.hero == saved.hero);
    CHECK(registry.get<Label>(back.hero).text == "hero");
    CHECK(names_of(registry, back.hero) == "stage::Frozen stage::Label stage::Phase ");
    CHECK(registry.valid(entt::entity{2}));
    CHECK(registry.get<Pinned>(entt::entity{4}).number == 4);
    const Family& orphan = registry.get<Family>(entt::entity{4});
    CHECK(orphan.crest == registry.get<Family>(entt::entity{0}).crest);
    for (int count = 0; count < 5; ++count) {
        CHECK_FALSE(registry.valid(orphan.parent));
        CHECK(registry.create() != back.hero);
    }
}

TEST_CASE("a read replaces the entities, and listeners see the data") {
    Stage stage = make_stage();
    std::string seen;
    stage.registry.on_construct<Label>().connect<&note_label>(seen);
    value_of(load_into(
        R"({"registry":[{"id":7,"components":[{"$typeName":"stage::Caption","text":"new"}]}]})",
        reflgen::Ref{stage}));
    CHECK(seen == "new");
    CHECK(stage.registry.view<entt::entity>().size() == 1);
}

TEST_CASE("a listener sees all entities, and hooks wait for shared objects") {
    Stage stage;
    int known_parents = 0;
    stage.registry.on_construct<Family>().connect<&count_known_parent>(known_parents);
    value_of(load_into(R"({"registry":[{"id":0},
        {"id":1,"components":[{"$typeName":"Family","parent":3},{"$typeName":"Banner","crest":{"$ref":1}}]},
        {"id":2,"components":[{"$typeName":"Label"}]},
        {"id":3,"components":[{"$typeName":"Banner","crest":{"$id":1,"text":"lion"}}]}]})",
                       reflgen::Ref{stage}));
    CHECK(known_parents == 1);
    CHECK(stage.registry.get<Banner>(entt::entity{1}).motto == "lion");
    CHECK(stage.registry.view<entt::entity>().size() == 4);
    CHECK(stage.registry.all_of<Label>(entt::entity{2}));
}

TEST_CASE("unknown components are kept, and unused ones are loaded") {
    const std::string text =
        R"({"hero":0,"registry":[{"id":0,"components":[{"$typeName":"mod::Aura","$context":{"a":1}},)"
        R"({"$typeName":"stage::Label","$context":{"text":"","size":0}},{"$typeName":"stage::Unused","$context":{"numbers":[3]}}]}]})";
    Warned<Stage> first = loaded<Stage>(text);
    CHECK(first.warnings.size() == 1);
    CHECK(write(loaded<Stage>(saved_as(EACH_FORMAT(), first.value)).value) == text);
    CHECK(names_of(first.value.registry, first.value.hero) == "stage::Label stage::Unused ");
}

TEST_CASE("a wrong registry is an error") {
    const auto [entities, cause] = GENERATE(table<std::string, std::string>({
        {R"({"id":1},{"id":1048577})", "the entity 1048577 has the index of another"},
        {R"({"id":4294967295})", "has an id that EnTT keeps for itself"},
        {R"({"components":[]})", R"(key "id" is missing)"},
        {R"({"id":0,"components":[null]})", "has null for a component"},
        {R"({"id":0,"components":[{"$typeName":"Label"},{"$typeName":"stage::Caption"}]})",
         "has two of stage::Label"},
        {R"({"id":0,"components":[{"$typeName":"Label","text":1}]})",
         "registry[0].components[0].text: expected a string"},
    }));
    Stage stage = make_stage();
    CHECK_THAT(
        error_of(load_into(R"({"registry":[)" + entities + "]}", reflgen::Ref{stage})).message(),
        Catch::Contains(cause));
}

TEST_CASE("a component that would not come back is an error") {
    Stage unnoted;
    add_unnoted(unnoted.registry);
    CHECK_THAT(
        error_of(reflgen::json::write(unnoted)).message(),
        Catch::Contains("stage::Unnoted is a component only in sources that do not include"));
    Stage named;
    named.registry.storage<Label>(entt::id_type{1}).emplace(named.registry.create());
    CHECK_THAT(error_of(reflgen::json::write(named)).message(), Catch::Contains("named storage"));
}

TEST_CASE("copies lead to each other") {
    const Stage prefab = make_stage();
    entt::registry other;
    other.destroy(other.create());
    const std::vector<entt::entity> made = value_of(ecs::instantiate(prefab.registry, other));
    REQUIRE(made.size() == 4);
    CHECK(other.get<Family>(made[0]).parent == made[2]);
    CHECK(other.get<Family>(made[0]).grudges == std::map<entt::entity, int>{{made[3], 1}});
    CHECK((other.get<Family>(made[3]).parent == entt::null));
    const entt::entity twin = value_of(ecs::copy(other, std::array{made[0]}, other)).at(0);
    CHECK(other.get<Family>(twin).parent == made[2]);
    CHECK(reflgen::equal(prefab, make_stage()));
}

TEST_CASE("overrides and merges go by entity, component and field") {
    const Stage base = make_stage();
    Stage ours = make_stage();
    Stage theirs = make_stage();
    ours.registry.get<Label>(ours.hero).size = 3;
    ours.registry.remove<Frozen>(ours.hero);
    theirs.registry.get<Label>(ours.hero).text = "villain";
    theirs.registry.destroy(entt::entity{2});
    auto merged = value_of(reflgen::merge(base, ours, theirs));
    CHECK(merged.conflicts.empty());
    CHECK(write(merged.value.registry.get<Label>(ours.hero)) == R"({"text":"villain","size":3})");
    CHECK(names_of(merged.value.registry, ours.hero) == "stage::Label stage::Phase ");
    CHECK(reflgen::equal(
        value_of(reflgen::apply_overrides(theirs, value_of(reflgen::overrides(base, ours)))),
        merged.value));
}

TEST_CASE("components are reached by reflection, in place") {
    Stage stage = make_stage();
    reflgen::for_each<Label>(stage, [](Label& label) { label.size = 9; });
    CHECK(stage.registry.get<Label>(stage.hero).size == 9);
    CHECK(stage.registry.all_of<NotReflected>(stage.hero));
    const entt::entity bare{2};
    for (const reflgen::Type* type : {&reflgen::type_of<Label>(), &reflgen::type_of<Unused>()}) {
        CHECK_FALSE(ecs::component(stage.registry, bare, *type));
        const reflgen::Ref added = value_of(ecs::add(stage.registry, bare, *type));
        CHECK(value_of(ecs::add(stage.registry, bare, *type)).data() == added.data());
        CHECK(ecs::remove(stage.registry, bare, *type));
        CHECK_FALSE(ecs::remove(stage.registry, bare, *type));
    }
}

TEST_CASE("a listener that adds a needed component does not replace its data") {
    Stage stage;
    entt::registry& registry = stage.registry;
    const int which = GENERATE(0, 1, 2);
    if (which == 0) {
        registry.on_construct<entt::entity>().connect<&entt::registry::emplace_or_replace<Label>>();
    } else if (which == 1) {
        registry.on_construct<Phase>().connect<&entt::registry::emplace_or_replace<Label>>();
    } else {
        registry.on_construct<Label>().connect<&entt::registry::emplace_or_replace<Phase>>();
    }
    const Stage saved = make_stage();
    value_of(load_into(write(saved), reflgen::Ref{stage}));
    const entt::entity copy =
        value_of(ecs::copy(saved.registry, std::array{saved.hero}, registry)).at(0);
    for (const entt::entity entity : {stage.hero, copy}) {
        CHECK(registry.get<Label>(entity).text == "hero");
        CHECK(registry.get<Phase>(entity) == Phase::Liquid);
    }
}

TEST_CASE("a file in its own order and in the short form changes by one value") {
    const auto text = [](const std::string& size) {
        return R"({"note": "mine", "registry": [{"id": 5, "components": [
            {"$typeName": "Label", "size": )" +
               size + R"(, "odd": 1}, {"$typeName": "Frozen"}]}, {"id": 2}]})";
    };
    Stage stage = loaded<Stage>(text("3")).value;
    stage.registry.get<Label>(entt::entity{5}).size = 4;
    CHECK(value_of(reflgen::json::rewrite(text("3"), stage)) == text("4"));

    const auto overrides = read<reflgen::Value>(
        R"({"registry": [{"id": 5, "components": [{"$typeName": "Label", "text": "new"}]}]})");
    const Stage instance = value_of(reflgen::apply_overrides(stage, overrides, {.strict = true}));
    CHECK(write(instance.registry.get<Label>(entt::entity{5})) == R"({"text":"new","size":4})");
}

TEST_CASE("what would break a registry is refused") {
    Stage stage = make_stage();
    CHECK(error_of(reflgen::for_each<std::uint32_t>(stage, [](std::uint32_t& id) {
              id += 100;
          })).code() == reflgen::ErrorCode::ReadOnly);
    CHECK(stage.registry.all_of<NotReflected>(stage.hero));
    stage.registry.emplace<Squad>(stage.hero);
    entt::registry other;
    CHECK_THAT(error_of(ecs::instantiate(stage.registry, other)).message(),
               Catch::Contains("stage::Squad.speaker is a Link"));
}
