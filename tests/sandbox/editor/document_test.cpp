#include "editor/document/overrides.hpp"
#include "editor/document/rescue.hpp"
#include "editor/document/workspace.hpp"
#include "function/framework/object_record.hpp"
#include "function/mesh/mesh_component.hpp"
#include "function/transform/transforms.hpp"
#include "sandbox/function/probe_components.hpp"
#include "sandbox/support/test_world.hpp"

#include <reflgen/binary.hpp>

namespace sandbox {
namespace {

using ComponentOrigin = ComponentEntry::Origin;
using Origins = std::map<std::string, ComponentOrigin>;

/// A workspace on a level of three objects.
struct TestEditor {
    TestEditor() : workspace(open(files), add_engine_modules) { log::take_messages(); }

    static std::unique_ptr<Document> open(TestWorld& files) {
        files.write_file("w.json", R"({"name":"W","default_level_url":"a.json"})");
        files.write_file("other.json", R"({"name":"Other","default_level_url":"b.json"})");
        files.write_file("b.json", R"({"objects":[{"name":"Alone"}]})");
        files.write_file("old_crate.object.json", R"({"components":[
            {"$typeName":"TransformComponent","$context":{"transform":{"scale":{"x":2}}}},
            {"$typeName":"Counter","$context":{"count":7}},{"$typeName":"Lost","$context":1}]})");
        files.write_file("a.json", R"({"character_name":"Hero","note":"mine","objects":[
            {"name":"Hero","instanced_components":[{"$typeName":"First","$context":{}}]},
            {"name":"Crate","definition":"old_crate.object.json","tag":[1],"instanced_components":[
                {"$typeName":"Mod","$context":{"x":0.10}},
                {"$typeName":"TransformComponent","$context":{"colour":"red"}}]},
            {"name":"Last"}]})");
        return support::value_of(Document::open(files.assets, "w.json", add_engine_modules));
    }

    Document& document() { return workspace.document(); }
    GameObject object(const char* name) { return workspace.world().find_object(name); }
    ObjectId id(const char* name) { return document().id_of(object(name)); }
    void undo() { support::value_of(document().travel(Direction::Backward)); }
    void redo() { support::value_of(document().travel(Direction::Forward)); }

    /// As a save would hold it.
    reflgen::Value level() {
        return support::read<reflgen::Value>(
            support::write(support::value_of(document().files().level_of(document().world()))));
    }

    /// With the keys that the file leaves out.
    [[nodiscard]] reflgen::Value saved_level() const {
        LevelRes level;
        support::value_of(files.assets.read("a.json", reflgen::Ref{level}));
        return support::read<reflgen::Value>(support::write(level));
    }

    reflgen::Value file(const char* url) const {
        return support::value_of(reflgen::json::load<reflgen::Value>(files.folder / url));
    }

    support::Texts names() {
        support::Texts names;
        for (const GameObject& object : workspace.world().objects()) {
            names.push_back(object.name());
        }
        return names;
    }

    Origins origins(const char* name) {
        Origins origins;
        for (const ComponentEntry& entry : list_components(object(name))) {
            origins[entry.type_name] = entry.origin;
        }
        return origins;
    }

    /// As one frame of a drag in the inspector.
    void drag_count(int count) {
        workspace.selected().tryGetComponent<Counter>()->m_count = count;
        workspace.changed_in_place("Edit Counter");
    }

    TestWorld files;
    Workspace workspace;
};

void edit_at_random(TestEditor& test, std::mt19937& random) {
    Document& document = test.document();
    const std::vector<GameObject>& objects = document.world().objects();
    test.workspace.select(objects.empty() ? GameObject() : objects[random() % objects.size()]);
    const ObjectId id = test.workspace.selected_id();
    const char* type =
        std::array{"Counter", "First", "TransformComponent", "Lost", "Mod"}[random() % 5];
    // Many of these are refused, which must change nothing.
    switch (random() % 9) {
    case 0: test.workspace.create(random() % 2 == 0 ? "" : "old_crate.object.json", {1, 2}); break;
    case 1: test.workspace.duplicate_selected(); break;
    case 2: test.workspace.delete_selected(); break;
    case 3: std::ignore = document.rename(id, std::to_string(random() % 3)); break;
    case 4: std::ignore = document.add_component(id, type); break;
    case 5: std::ignore = document.remove_component(id, type); break;
    case 6: std::ignore = document.revert_component(id, type); break;
    case 7:
        document.settings().m_gravity.x += 0.1F;
        document.changed_in_place(ObjectId::None, "Edit the level");
        break;
    default:
        if (test.workspace.selected().tryGetComponent<Counter>() != nullptr) {
            test.drag_count(static_cast<int>(random() % 9));
        }
    }
    document.finish_edit();
}

} // namespace

TEST_CASE("the editor creates, duplicates and deletes objects, which keep their places") {
    TestEditor test;
    const reflgen::Value before = test.level();
    test.workspace.create("old_crate.object.json", {1, 2, 3});
    CHECK(pose_of(test.workspace.selected()).position == glm::vec3(1, 2, 3));
    CHECK(pose_of(test.workspace.selected()).scale.x == 2);
    test.workspace.create("", {});
    test.workspace.select(test.object("Crate"));
    test.workspace.duplicate_selected();
    test.workspace.duplicate_selected();
    test.workspace.select(test.object("Crate"));
    test.workspace.delete_selected();
    const support::Texts after{"Hero", "Crate 2", "Crate 3", "Last", "Old crate", "Object"};
    CHECK(test.names() == after);
    CHECK(test.origins("Crate 3").contains("Mod"));

    test.workspace.travel(Direction::Backward);
    CHECK(test.workspace.selected() == test.workspace.world().objects().at(1));
    CHECK(test.workspace.selected().name() == "Crate");
    for (int step = 0; step < 4; ++step) {
        test.undo();
    }
    CHECK(test.level() == before);
    CHECK(support::error_of(test.document().create("none.json", {})).message() ==
          "none.json: the definition is missing or broken");
    for (int step = 0; step < 5; ++step) {
        test.redo();
    }
    CHECK(test.names() == after);
}

TEST_CASE("the editor marks, reverts and restores what differs from the definition") {
    TestEditor test;
    const ObjectId crate = test.id("Crate");
    Document& document = test.document();
    const reflgen::Value before = test.level();
    CHECK(test.origins("Crate") == Origins{{"TransformComponent", ComponentOrigin::Overridden},
                                           {"Counter", ComponentOrigin::Inherited},
                                           {"Lost", ComponentOrigin::Inherited},
                                           {"Mod", ComponentOrigin::Added}});
    test.workspace.select(test.object("Crate"));
    test.drag_count(8);
    CHECK(test.origins("Crate")["Counter"] == ComponentOrigin::Overridden);
    support::value_of(document.revert_component(crate, "Counter"));
    CHECK(document.find(crate).tryGetComponent<Counter>()->m_count == 7);

    for (const char* type : {"Counter", "Lost"}) {
        support::value_of(document.remove_component(crate, type));
        CHECK(test.origins("Crate")[type] == ComponentOrigin::Removed);
    }
    CHECK(document.find(crate).tryGetComponent<Counter>() == nullptr);
    support::value_of(document.revert_component(crate, "Counter"));
    CHECK(test.origins("Crate")["Lost"] == ComponentOrigin::Removed);
    support::value_of(document.revert_component(crate, "Lost"));
    CHECK(test.level() == before);

    CHECK(support::error_of(document.revert_component(crate, "Mod")).message() ==
          R"(the object "Crate": its definition has no Mod)");
    CHECK(support::error_of(document.add_component(crate, "Conter")).message() ==
          R"(no component is called "Conter")");
    CHECK_FALSE(document.add_component(crate, "Vector3"));
    CHECK_FALSE(document.add_component(crate, "Counter"));
    CHECK(test.level() == before);
}

TEST_CASE("a drag is one step, and the editor's dirty state follows undo") {
    TestEditor test;
    Document& document = test.document();
    test.workspace.select(test.object("Crate"));
    test.drag_count(7);
    document.finish_edit();
    CHECK_FALSE(document.is_dirty());
    for (const int count : {8, 9, 10}) {
        test.drag_count(count);
    }
    CHECK(document.is_dirty());
    test.undo();
    CHECK(test.workspace.selected().tryGetComponent<Counter>()->m_count == 7);
    CHECK_FALSE(document.is_dirty());
    test.redo();
    CHECK(test.workspace.save());
    CHECK(test.saved_level() == test.level());
    CHECK_FALSE(document.is_dirty());
    test.undo();
    CHECK(document.is_dirty());
    // As many steps as were saved, but other ones.
    test.drag_count(11);
    document.finish_edit();
    CHECK(document.is_dirty());
    CHECK(document.history().next(Direction::Forward) == nullptr);
}

TEST_CASE("undo and redo pass through each state that random edits made") {
    TestEditor test;
    std::mt19937 random(GENERATE(1U, 2U, 3U));
    std::vector<reflgen::Value> states{test.level()};
    for (int edit = 0; edit < 80; ++edit) {
        edit_at_random(test, random);
        if (test.level() != states.back()) {
            states.push_back(test.level());
        }
    }
    REQUIRE(states.size() > 20);
    for (std::size_t index = states.size() - 1; index-- > 0;) {
        test.undo();
        REQUIRE(support::write(test.level()) == support::write(states[index]));
    }
    CHECK_FALSE(test.document().is_dirty());
    for (std::size_t index = 1; index < states.size(); ++index) {
        test.redo();
        REQUIRE(test.level() == states[index]);
    }
}

TEST_CASE("an edit takes effect at once, and spawns no other object") {
    TestEditor test;
    const GameObject crate = test.object("Crate");
    const ObjectId hero = test.id("Hero");
    support::value_of(test.document().add_component(hero, "MeshComponent"));
    test.files.write_file("m.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    test.object("Hero").tryGetComponent<MeshComponent>()->m_mesh_res.m_sub_meshes = {
        {"m.obj", {}, ""}};
    test.document().changed_in_place(hero, "Edit");
    auto& journal = test.workspace.world().service<Journal>();
    journal.clear();
    test.document().finish_edit();
    CHECK(journal == support::Texts{"Hero loads among 3"});
    CHECK(crate == test.object("Crate"));
    test.workspace.world().present(test.files.snapshot);
    CHECK_FALSE(test.files.snapshot.meshes.at(0).mesh->is_stand_in);
    CHECK(test.workspace.world().player() == test.object("Hero"));
}

TEST_CASE("the level's settings are edited too, and a renamed player stays the player") {
    TestEditor test;
    const World& world = test.workspace.world();
    support::value_of(test.document().rename(test.id("Hero"), "Heroine"));
    CHECK(world.player().name() == "Heroine");
    CHECK(*test.level().find("character_name") == "Heroine");
    CHECK_FALSE(test.document().rename(test.id("Heroine"), ""));
    test.document().settings() = {{0, 0, -1}, "Last"};
    test.workspace.changed_in_place("Edit the level");
    test.document().finish_edit();
    CHECK(world.gravity().z == -1);
    CHECK(world.player().name() == "Last");
    test.undo();
    test.undo();
    CHECK(world.gravity().z == -9.8F);
    CHECK(world.player().name() == "Hero");
    CHECK(*test.level().find("note") == "mine");
}

TEST_CASE("an edit that could not be saved is taken back") {
    TestEditor test;
    const reflgen::Value before = test.level();
    CHECK_FALSE(test.document().rename(test.id("Hero"), "\xFF"));
    CHECK(test.level() == before);
    CHECK(test.document().settings().m_character_name == "Hero");
    CHECK_FALSE(test.document().is_dirty());
}

TEST_CASE("a step that today's types cannot hold is refused, and changes nothing") {
    TestEditor test;
    // Data that was kept while its type was unknown, as it is while a script is missing.
    const ObjectId last = test.id("Last");
    const reflgen::Registry no_types;
    std::vector<reflgen::Error> warnings;
    record_of(test.object("Last")).slots.emplace_back().kept =
        support::value_of(reflgen::json::read<reflgen::Ptr<Component>>(
            R"({"$typeName":"Counter","$context":{"count":"many"}})",
            {.warnings = &warnings, .registry = &no_types}));
    const ObjectId copy = test.document().id_of(
        spawn(test.workspace.world(), support::value_of(instance_of(test.object("Last")))));
    record_of(test.document().find(last)).slots.clear();
    support::value_of(test.document().destroy(copy));

    const reflgen::Value before = test.level();
    const std::string message =
        support::error_of(test.document().travel(Direction::Backward)).message();
    CHECK(message.starts_with(R"(cannot undo "Delete Last", which no longer applies: )"));
    CHECK(message.find("count") != std::string::npos);
    CHECK(test.level() == before);
    CHECK(test.document().history().next(Direction::Backward)->label == "Delete Last");
}

TEST_CASE("play runs a copy, which can pause and step, and stop brings back the edited world") {
    TestEditor test;
    Workspace& workspace = test.workspace;
    workspace.select(test.object("Hero"));
    support::value_of(test.document().rename(workspace.selected_id(), "Heroine"));
    const reflgen::Value before = test.level();
    const auto ticks_after_a_frame = [&] {
        workspace.tick(TestWorld::step, {});
        return workspace.selected().tryGetComponent<First>()->m_ticks;
    };
    CHECK(ticks_after_a_frame() == 0);
    workspace.play_or_stop();
    CHECK(workspace.selected() == workspace.world().player());
    CHECK(ticks_after_a_frame() == 1);
    workspace.game()->set_paused(true);
    CHECK(ticks_after_a_frame() == 1);
    workspace.game()->step();
    CHECK(ticks_after_a_frame() == 2);
    CHECK(ticks_after_a_frame() == 2);

    workspace.select(test.object("Crate"));
    test.drag_count(1);
    workspace.delete_selected();
    workspace.travel(Direction::Backward);
    CHECK(workspace.save());
    CHECK(test.saved_level() == before);
    workspace.play_or_stop();
    CHECK(test.level() == before);
    CHECK(workspace.selected() == test.object("Crate"));
}

TEST_CASE("the editor asks before it drops work, and a failed save keeps the question") {
    TestEditor test;
    Workspace& workspace = test.workspace;
    workspace.create("", {});
    workspace.quit();
    workspace.answer(Workspace::Answer::Cancel);
    CHECK_FALSE((workspace.has_quit() || workspace.is_asking()));

    std::filesystem::remove(test.files.folder / "a.json");
    test.files.write_file("a.json/in the way", "");
    workspace.open_world("other.json");
    workspace.answer(Workspace::Answer::Save);
    CHECK(workspace.is_asking());
    CHECK(test.document().is_dirty());
    CHECK(log::take_messages().at(0).text == "not saved: " + workspace.save_failure());

    std::filesystem::remove_all(test.files.folder / "a.json");
    workspace.answer(Workspace::Answer::Save);
    CHECK(test.names() == support::Texts{"Alone"});
    workspace.open_world("missing.json");
    CHECK(test.names() == support::Texts{"Alone"});
    workspace.open_world("w.json");
    CHECK(test.names() == support::Texts{"Hero", "Crate", "Last", "Object"});
    workspace.quit();
    CHECK(workspace.has_quit());
}

TEST_CASE("a save changes only what was edited in a hand-written level") {
    TestEditor test;
    const auto level = [](const std::string& name) {
        return "{\n  // Mine.\n  \"objects\": [\n    {\"name\": \"" + name + "\"},  // Too.\n" +
               R"(    {"name": "B", "instanced_components": [
      {"$typeName": "OmittedComponents", "$context": {"types": ["Counter"]}},
      {"$typeName": "First", "$context": {}}]})" +
               "\n  ]\n}\n";
    };
    test.files.write_file("b.json", level("A"));
    test.workspace.open_world("other.json");
    REQUIRE(test.workspace.save());
    CHECK(support::text_of(test.files.folder / "b.json") == level("A"));
    support::value_of(test.document().rename(test.id("A"), "C"));
    REQUIRE(test.workspace.save());
    CHECK(support::text_of(test.files.folder / "b.json") == level("C"));
}

TEST_CASE("a save keeps the edits that were made outside, or asks") {
    TestEditor test;
    Workspace& workspace = test.workspace;
    const auto edit_outside = [&](const std::string& from, const std::string& to) {
        std::string text = support::text_of(test.files.folder / "a.json");
        test.files.write_file("a.json", text.replace(text.rfind(from), from.size(), to));
    };
    support::value_of(test.document().rename(test.id("Crate"), "Box"));

    SECTION("those to other objects are merged, and shown") {
        edit_outside("Last", "Final");
        REQUIRE(workspace.save());
        CHECK(test.names() == support::Texts{"Hero", "Box", "Final"});
        CHECK_FALSE(test.document().is_dirty());
    }
    SECTION("also by each save after one in play") {
        edit_outside("Last", "Final");
        workspace.play_or_stop();
        REQUIRE(workspace.save());
        workspace.play_or_stop();
        support::value_of(test.document().rename(test.id("Box"), "Chest"));
        REQUIRE(workspace.save());
        CHECK(test.names() == support::Texts{"Hero", "Chest", "Final"});
    }
    SECTION("a conflict waits for an answer") {
        edit_outside("Last", "Final");
        edit_outside("Crate", "Barrel");
        const std::string theirs = support::text_of(test.files.folder / "a.json");
        workspace.quit();
        workspace.answer(Workspace::Answer::Save);
        CHECK(workspace.conflict() == R"(objects[1].name: ours is "Box", and theirs is "Barrel")");
        workspace.answer(Workspace::Answer::Cancel);
        CHECK_FALSE((workspace.is_asking() || workspace.has_quit()));
        CHECK(support::text_of(test.files.folder / "a.json") == theirs);

        CHECK_FALSE(workspace.save());
        workspace.answer(Workspace::Answer::Save);
        CHECK(test.names() == support::Texts{"Hero", "Box", "Final"});
        CHECK(support::text_of(test.files.folder / "a.json.theirs") == theirs);
    }
    SECTION("a file that does not load is kept") {
        test.files.write_file("a.json", "<<<<<<< HEAD");
        CHECK_FALSE(workspace.save());
        CHECK(workspace.conflict().starts_with("It does not load"));
        workspace.answer(Workspace::Answer::Save);
        CHECK(test.saved_level() == test.level());
        CHECK(support::text_of(test.files.folder / "a.json.theirs") == "<<<<<<< HEAD");
    }
    SECTION("an edit stays on its object when another is put before it") {
        edit_outside(R"("tag":[1])", R"("tag":[2])");
        edit_outside(R"({"name":"Crate")", R"({"name":"New"},{"name":"Crate")");
        REQUIRE(workspace.save());
        CHECK(test.names() == support::Texts{"Hero", "New", "Box", "Last"});
    }
    SECTION("a newer cooked twin hides none") {
        LevelRes cooked;
        support::value_of(test.files.assets.read("a.json", reflgen::Ref{cooked}));
        edit_outside("Last", "Final");
        support::value_of(test.files.assets.save("a.bin", reflgen::Ref{cooked}));
        REQUIRE(workspace.save());
        CHECK(support::text_of(test.files.folder / "a.json").find("Final") != std::string::npos);
    }
}

TEST_CASE("unsaved edits are recovered, until they are saved or dropped") {
    TestEditor test;
    const auto reopened = [&] {
        return support::value_of(Document::open(test.files.assets, "w.json", add_engine_modules));
    };
    const auto end_with_edit = [&](const char* name) {
        const std::unique_ptr<Document> document = reopened();
        support::value_of(
            document->rename(document->id_of(document->world().find_object("Last")), name));
        support::value_of(rescue_unsaved_work(*document));
    };
    const auto drop_recovered = [&] {
        Workspace workspace(reopened(), add_engine_modules);
        workspace.quit();
        REQUIRE(workspace.is_asking());
        workspace.answer(Workspace::Answer::Discard);
        workspace.tick(3, {});
    };

    SECTION("a save of them merges what was changed since") {
        end_with_edit("Final");
        std::string text = support::text_of(test.files.folder / "a.json");
        test.files.write_file("a.json", text.replace(text.find("mine"), 4, "theirs"));
        CHECK(support::value_of(reopened()->save()).has_outside_edits);
        CHECK(*test.file("a.json").find("note") == "theirs");
        CHECK(reopened()->world().find_object("Final"));
    }
    SECTION("undo") {
        test.workspace.create("", {});
        test.workspace.tick(3, {});
        CHECK(std::filesystem::exists(test.files.folder / "a.json.autosave"));
        test.undo();
        test.workspace.tick(3, {});
        CHECK_FALSE(std::filesystem::exists(test.files.folder / "a.json.autosave"));
    }
    SECTION("two editors each keep their own") {
        test.workspace.create("", {});
        test.workspace.tick(3, {});
        support::value_of(rescue_unsaved_work(*reopened()));
        end_with_edit("Final");
        CHECK(reopened()->world().find_object("Final"));
        CHECK_FALSE(reopened()->world().find_object("Object"));
        drop_recovered();
        test.workspace = Workspace(reopened(), add_engine_modules);
        CHECK(reopened()->world().find_object("Object"));
        drop_recovered();
    }
    SECTION("a damaged autosave is put aside") {
        test.files.write_file("a.json.autosave", "x");
        reopened();
        CHECK(support::text_of(test.files.folder / "a.json.autosave-unread") == "x");
    }
    CHECK_FALSE(reopened()->is_dirty());
}

TEST_CASE("with no folder for an autosave, the level is copied to the temporary one") {
    TestEditor test;
    const LevelRes empty;
    support::value_of(test.files.assets.save("gone/rescued.bin", reflgen::Ref{empty}));
    test.files.write_file("cooked.json", R"({"default_level_url":"gone/rescued.bin"})");
    test.workspace.open_world("cooked.json");
    test.workspace.create("", {});
    std::filesystem::remove_all(test.files.folder / "gone");
    const std::filesystem::path copy =
        free_path((std::filesystem::temp_directory_path() / "rescued.bin.unsaved").string());
    support::value_of(rescue_unsaved_work(test.document()));
    CHECK(support::value_of(reflgen::binary::load<LevelRes>(copy)).m_objects.size() == 1);
    std::filesystem::remove(copy);
}

TEST_CASE("a level that cannot be read is neither edited nor saved over") {
    TestEditor test;
    test.files.write_file("b.json", "[{");
    test.workspace.open_world("other.json");
    CHECK(support::error_of(test.document().create("", {})).message() ==
          "b.json: the level could not be read; mend the file first");
    CHECK_FALSE(test.workspace.save());
    CHECK(support::text_of(test.files.folder / "b.json") == "[{");
}

} // namespace sandbox
