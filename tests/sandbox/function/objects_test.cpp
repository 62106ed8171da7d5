#include "function/transform/transforms.hpp"
#include "sandbox/function/probe_components.hpp"
#include "sandbox/support/test_world.hpp"

namespace sandbox {
namespace {

using support::Texts;

/// Components with their defaults, as a level lists them.
std::string defaults_of(const Texts& types) {
    std::string list = "[";
    for (const std::string& type : types) {
        list += R"({"$typeName":")" + type + R"(","$context":{}},)";
    }
    return list + ']';
}

void write_world(const TestWorld& test, const std::string& objects) {
    test.write_file(
        "w.json",
        R"({"name":"W","level_urls":["a.json","more/b.json"],"default_level_url":"a.json"})");
    test.write_file("a.json", R"({"objects":)" + objects + R"(,"note":"mine"})");
    test.write_file("more/b.json", R"({"objects":[{"definition":"more/only_b.json"}]})");
    test.write_file("more/only_b.json", R"({"components":[{"$typeName":"Gone","$context":2}]})");
}

reflgen::Value tree_in(const std::filesystem::path& file) {
    return support::value_of(reflgen::json::load<reflgen::Value>(file));
}

} // namespace

TEST_CASE("components load once their level is there, and tick in the order listed") {
    TestWorld test;
    test.write_file("d.json",
                    R"({"components":)" + defaults_of({"First", "Counter", "Second"}) + '}');
    write_world(
        test,
        R"([{"name":"a","definition":"d.json"},{"name":"b","definition":"d.json","instanced_components":)" +
            defaults_of({"Second"}) + "}]");
    test.load("w.json");
    test.run(1);
    test.world.set_editor_mode(true);
    test.run(1);
    CHECK(test.world.service<Journal>() == Texts{"a loads among 2", "b loads among 2", "a First",
                                                 "a Second", "b Second", "b First", "a edits",
                                                 "b edits"});

    const GameObject a = test.world.find_object("a");
    a.tryGetComponent<Counter>()->m_count = 1;
    CHECK(a.tryGetComponentConst<Counter>()->m_count == 1);
    const std::optional<reflgen::Ref> other =
        test.world.find_object("b").tryGetComponent("Counter");
    CHECK((other ? other->as<Counter>()->m_count : -1) == 0);
    CHECK(a.tryGetComponent<Doomed>() == nullptr);
}

TEST_CASE("an object can destroy itself, and gain a component, in play") {
    TestWorld test;
    const GameObject object = test.spawn("a", defaults_of({"Doomed"}));
    const Second second;
    support::value_of(add_component(object, reflgen::Ref{second}));
    CHECK(support::error_of(add_component(object, reflgen::Ref{second})).message() ==
          R"(the object "a": it already has a Second)");
    test.run(2);
    CHECK(test.world.service<Journal>() == Texts{"a Second"});
    CHECK_FALSE(object);
    CHECK(test.world.objects().empty());
}

TEST_CASE("a tick that cannot be called is a warning") {
    TestWorld test;
    test.spawn("a", defaults_of({"Mistaken"}));
    CHECK(
        log::take_warnings() ==
        Texts{"Mistaken::tick is not called: it may take only a ScriptWorld, objects and a float"});
}

TEST_CASE("a transform that is written is seen only once it is published") {
    TestWorld test;
    const GameObject object = test.spawn(
        "a",
        R"([{"$typeName":"TransformComponent","$context":{"transform":{"position":{"x":1}}}}])");
    test.run(1);
    object.tryGetComponent<TransformComponent>()->m_transform.m_position.x = 2;
    CHECK(pose_of(object).position.x == 1);
    test.run(1);
    CHECK(pose_of(object).position.x == 2);
}

TEST_CASE("a save holds what changed, and loses nothing that it does not know") {
    TestWorld test;
    test.write_file(
        "d.json",
        R"({"components":[{"$typeName":"Counter","$context":{}},{"$typeName":"Second","$context":{}},
        {"$typeName":"Gone","$context":1},{"$typeName":"First","$context":{}}]})");
    write_world(
        test,
        R"([{"name":"a","definition":"d.json","tag":1,"instanced_components":[{"$typeName":"Mod","$context":{"x":[1]}}]},
        {"name":"b","definition":"missing.json","instanced_components":[
        {"$typeName":"Counter","$context":{"count":1,"colour":"red"}},{"$typeName":"Counter","$context":{"count":2}}]}])");
    const WorldFiles files = test.load("w.json");
    test.run(3);
    const support::ScratchFolder saved;
    support::value_of(files.save(test.world, saved / "new root"));

    reflgen::Value objects = *tree_in(saved / "new root/a.json").find("objects");
    for (reflgen::Value& object : *objects.as_array()) {
        CHECK(object.erase("id"));
    }
    CHECK(objects == support::read<reflgen::Value>(R"([
        {"name":"a","definition":"d.json","tag":1,"overrides":{"First":{"ticks":3}},
         "instanced_components":[{"$typeName":"Mod","$context":{"x":[1]}}]},
        {"name":"b","definition":"missing.json","instanced_components":[
         {"$typeName":"Counter","$context":{"count":1,"colour":"red"}},{"$typeName":"Counter","$context":{"count":2}}]}])"));
    CHECK(*tree_in(saved / "new root/a.json").find("note") == "mine");
    CHECK(tree_in(saved / "new root/d.json").find("components")->as_array()->size() == 4);
    CHECK(tree_in(saved / "new root/more/only_b.json") ==
          tree_in(test.folder / "more/only_b.json"));
    CHECK(tree_in(saved / "new root/w.json") == tree_in(test.folder / "w.json"));
}

TEST_CASE("an instance stores only what differs, and takes the rest from its definition") {
    TestWorld test;
    test.write_file("d.json", R"({"components":[{"$typeName":"First","$context":{}},
        {"$typeName":"Second","$context":{}},{"$typeName":"Counter","$context":{"count":4}},
        {"$typeName":"TransformComponent","$context":{"transform":{"position":{"y":2}}}}]})");
    const auto spawned = [&](const std::string& definition, const std::string& overrides) {
        return spawn(test.world, support::read<ObjectInstanceRes>(
                                     R"({"id":"x","name":"a","definition":")" + definition +
                                     R"(","overrides":)" + overrides + '}'));
    };
    const auto stored = [](GameObject object) {
        return support::write(support::value_of(instance_of(object)).m_overrides);
    };
    SECTION("one added component is all that is stored") {
        const GameObject object = spawned("d.json", "{}");
        ScriptWorld(test.world).add<Doomed>(object);
        CHECK(support::write(support::value_of(instance_of(object))) ==
              R"({"id":"x","name":"a","definition":"d.json","instanced_components":[)"
              R"({"$typeName":"Doomed","$context":{}}]})");
    }
    SECTION("a field that is as it was written stays so") {
        const std::string written =
            R"({"Counter":{"count":4},"TransformComponent":{"transform":{"position":{"x":1}}}})";
        const GameObject object = spawned("d.json", written);
        CHECK(pose_of(object).position == glm::vec3(1, 2, 0));
        CHECK(stored(object) == written);
        ScriptWorld(test.world).move_to(object, {0, 2, 3});
        CHECK(stored(object) ==
              R"({"Counter":{"count":4},"TransformComponent":{"transform":{"position":{"z":3}}}})");
        CHECK(log::take_warnings().empty());
    }
    SECTION("what does not fit is a warning, and is kept") {
        const std::string written = R"({"Counter":{"count":"many"},"Doomed":{"x":1}})";
        const GameObject object = spawned("d.json", written);
        CHECK(object.tryGetComponent<Counter>()->m_count == 4);
        CHECK(stored(object) == written);
        const support::Texts warnings = log::take_warnings();
        REQUIRE(warnings.size() == 2);
        CHECK_THAT(warnings[0], Catch::StartsWith(R"(the object "a": overrides.Counter.count: )"));
        CHECK(warnings[1] == R"(the object "a": overrides.Doomed: it inherits no such )"
                             "component, so these are only kept");
    }
    SECTION("a mistake costs only its own field") {
        const GameObject object = spawned(
            "d.json", R"({"TransformComponent":{"transform":{"position":{"x":"1","Y":4,"z":2},)"
                      R"("rotation":7,"scale":{"x":5}}}})");
        CHECK(pose_of(object).position == glm::vec3(0, 2, 2));
        CHECK(pose_of(object).scale.x == 5);
        CHECK_THAT(log::take_warnings(),
                   Catch::VectorContains(std::string(
                       R"(the object "a": overrides.TransformComponent.transform.position.Y: )"
                       R"(the target of this override is gone; did you mean "y"?)")));
        ScriptWorld(test.world).move_to(object, {0, 3, 2});
        CHECK(support::read<reflgen::Value>(stored(object)) ==
              support::read<reflgen::Value>(
                  R"({"TransformComponent":{"transform":{"position":{"x":"1","Y":4,"y":3,"z":2},)"
                  R"("rotation":7,"scale":{"x":5}}}})"));
    }
    SECTION("with its definition missing, it keeps its place and its overrides") {
        const std::string written =
            R"({"Counter":{"count":9},"TransformComponent":{"transform":{"position":{"x":1}}}})";
        const GameObject object = spawned("gone.json", written);
        CHECK(pose_of(object).position.x == 1);
        CHECK(stored(object) == written);
    }
}

TEST_CASE("each object of a level has an id of its own, which is the same at each loading") {
    const auto ids_of = [](const std::string& objects) {
        TestWorld test;
        write_world(test, objects);
        test.load("w.json");
        support::Texts ids;
        for (const GameObject& object : test.world.objects()) {
            CHECK(test.world.find_by_id(ids.emplace_back(object.id())) == object);
        }
        return ids;
    };
    const support::Texts ids = ids_of(R"([{"name":"a"},{"name":"a"},{"name":"b"}])");
    // Saved games and other people's checkouts depend on these.
    CHECK(ids == support::Texts{"db24281894b1", "73a57644176d", "a23199798723"});
    CHECK(ids_of(R"([{"name":"b"},{"name":"a"}])") == support::Texts{ids[2], ids[0]});
    CHECK(ids_of(R"([{"id":"x","name":"b"},{"id":"x","name":"a"}])") ==
          support::Texts{"x", ids[0]});
    CHECK(log::take_warnings().at(0) ==
          R"(a.json: the object "a": an earlier object has its id, "x", so it gets another)");
}

TEST_CASE("a component that is removed stays away, though the definition has it") {
    TestWorld test;
    test.write_file("d.json", R"({"components":[{"$typeName":"Counter","$context":{}},
        {"$typeName":"Gone","$context":1},{"$typeName":"First","$context":{}}]})");
    const GameObject object = spawn(test.world, {.m_name = "a", .m_definition = "d.json"});
    support::value_of(remove_component(object, "First"));
    support::value_of(remove_component(object, "Gone"));
    CHECK(remove_component(object, "First").error().message() ==
          R"(the object "a": it has no First)");
    test.run(1);
    CHECK(test.world.service<Journal>() == Journal{"a loads among 1"});

    const GameObject again = spawn(test.world, support::value_of(instance_of(object)));
    REQUIRE(record_of(again).slots.size() == 1);
    CHECK(again.tryGetComponent<Counter>() != nullptr);

    const First first;
    support::value_of(add_component(again, reflgen::Ref{first}));
    CHECK(record_of(again).omitted.m_types == std::vector<std::string>{"Gone"});
}

TEST_CASE("a level that cannot be read is a warning, and is not saved over") {
    TestWorld test;
    write_world(test, "[{");
    const std::string broken = support::text_of(test.folder / "a.json");
    const WorldFiles files = test.load("w.json");
    CHECK(log::take_warnings().at(0).starts_with("a.json:1:"));
    support::value_of(files.save(test.world, test.assets.root()));
    CHECK(support::text_of(test.folder / "a.json") == broken);
}

} // namespace sandbox
