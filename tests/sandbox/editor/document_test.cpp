#include "editor/viewport/group_drag.hpp"
#include "function/mesh/mesh_component.hpp"
#include "sandbox/editor/test_editor.hpp"

#include <random>

namespace sandbox {
namespace {

void edit_at_random(TestEditor& test, std::mt19937& random) {
    Document& document = test.document();
    const std::vector<GameObject>& objects = document.world().objects();
    test.workspace.select(objects.empty() ? GameObject() : objects[random() % objects.size()]);
    if (!objects.empty() && random() % 3 == 0) {
        test.workspace.toggle(objects[random() % objects.size()]);
    }
    const ObjectId id = test.workspace.selected().id();
    const char* type =
        std::array{"Counter", "First", "TransformComponent", "Lost", "Mod"}[random() % 5];
    // Many of these are refused, which must change nothing.
    switch (random() % 12) {
    case 0: test.workspace.create(random() % 2 == 0 ? "" : "old_crate.object.json", {1, 2}); break;
    case 1: test.workspace.duplicate_selected(); break;
    case 2: test.workspace.delete_selected(); break;
    case 3: std::ignore = edit::rename(document, id, std::to_string(random() % 3)); break;
    case 4: std::ignore = edit::add_component(document, {id}, type); break;
    case 5: std::ignore = edit::remove_component(document, {id}, type); break;
    case 6: std::ignore = edit::revert(document, {id, type}); break;
    case 8:
        test.workspace.set_parent({id},
                                  objects.empty() ? "" : objects[random() % objects.size()].id());
        break;
    case 9: std::ignore = edit::apply(document, {id, type}); break;
    case 7:
        document.settings().m_gravity.x += 0.1F;
        document.changed_in_place({}, "Edit the level");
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
    CHECK(support::error_of(edit::create(test.document(), "none.json", {})).message() ==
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
    support::value_of(edit::revert(document, {crate, "Counter"}));
    CHECK(document.world().find_by_id(crate).tryGetComponent<Counter>()->m_count == 7);

    for (const char* type : {"Counter", "Lost"}) {
        support::value_of(edit::remove_component(document, {crate}, type));
        CHECK(test.origins("Crate")[type] == ComponentOrigin::Removed);
    }
    CHECK(document.world().find_by_id(crate).tryGetComponent<Counter>() == nullptr);
    support::value_of(edit::revert(document, {crate, "Counter"}));
    CHECK(test.origins("Crate")["Lost"] == ComponentOrigin::Removed);
    support::value_of(edit::revert(document, {crate, "Lost"}));
    CHECK(test.level() == before);

    CHECK(support::error_of(edit::revert(document, {crate, "Mod"})).message() ==
          R"(the object "Crate": its definition has no Mod)");
    CHECK(support::error_of(edit::add_component(document, {crate}, "Conter")).message() ==
          R"(no component is called "Conter")");
    CHECK_FALSE(edit::add_component(document, {crate}, "Vector3"));
    CHECK_FALSE(edit::add_component(document, {crate}, "Counter"));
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
    const auto state = [&] {
        ObjectDefinitionRes definition;
        support::value_of(
            test.files.assets.read("old_crate.object.json", reflgen::Ref{definition}));
        return support::write(test.level()) + support::write(definition);
    };
    support::Texts states{state()};
    for (int count = 0; count < 100; ++count) {
        edit_at_random(test, random);
        if (state() != states.back()) {
            states.push_back(state());
        }
    }
    REQUIRE(states.size() > 20);
    for (std::size_t index = states.size() - 1; index-- > 0;) {
        test.undo();
        REQUIRE(state() == states[index]);
    }
    CHECK_FALSE(test.document().is_dirty());
    for (std::size_t index = 1; index < states.size(); ++index) {
        test.redo();
        REQUIRE(state() == states[index]);
    }
}

TEST_CASE("an edit takes effect at once, and spawns no other object") {
    TestEditor test;
    const GameObject crate = test.object("Crate");
    const ObjectId hero = test.id("Hero");
    support::value_of(edit::add_component(test.document(), {hero}, "MeshComponent"));
    test.files.write_file("m.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    test.object("Hero").tryGetComponent<MeshComponent>()->m_mesh_res.m_sub_meshes = {
        {"m.obj", {}, ""}};
    test.document().changed_in_place({hero}, "Edit");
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
    support::value_of(edit::rename(test.document(), test.id("Hero"), "Heroine"));
    CHECK(world.player().name() == "Heroine");
    CHECK(*test.level().find("character_name") == "Heroine");
    CHECK_FALSE(edit::rename(test.document(), test.id("Heroine"), ""));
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
    CHECK_FALSE(edit::rename(test.document(), test.id("Hero"), "\xFF"));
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
    const ObjectId copy =
        spawn(test.workspace.world(), support::value_of(instance_of(test.object("Last")))).id();
    record_of(test.document().world().find_by_id(last)).slots.clear();
    support::value_of(edit::destroy(test.document(), {copy}));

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
    support::value_of(edit::rename(test.document(), workspace.selected().id(), "Heroine"));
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

TEST_CASE("a family is duplicated, moved and deleted as one, and its references follow") {
    TestEditor test;
    Workspace& workspace = test.workspace;
    const ScriptWorld world(workspace.world());
    const ObjectId crate = test.id("Crate");
    workspace.create("", {4, 0, 0});
    const ObjectId key = workspace.selected().id();
    support::value_of(edit::add_component(test.document(), {key}, "Pointing"));
    *world.find<Pointing>(workspace.selected()) = {{}, {crate}, {{test.id("Hero")}}};
    workspace.changed_in_place("Edit Pointing");
    test.document().finish_edit();
    workspace.select(test.object("Crate"));
    world.move_to(workspace.selected(), {1, 0, 0});
    workspace.changed_in_place("Move");
    workspace.set_parent({key}, crate);
    CHECK(pose_of(test.object("Object")).position.x == 4);
    CHECK(support::error_of(edit::set_parent(test.document(), {crate}, key)).message() ==
          R"(the object "Crate": it cannot be its own ancestor)");

    workspace.duplicate_selected();
    const GameObject copy = test.object("Object 2");
    CHECK(workspace.selection() == std::vector{test.object("Crate 2")});
    CHECK(world.name_of(world.parent_of(copy)) == "Crate 2");
    CHECK(world.name_of(world.resolve(world.find<Pointing>(copy)->m_target)) == "Crate 2");
    CHECK(world.name_of(world.resolve(world.find<Pointing>(copy)->m_others.at(0))) == "Hero");

    const reflgen::Value before = test.level();
    workspace.select(test.object("Crate"));
    workspace.toggle(test.object("Hero"));
    workspace.delete_selected();
    CHECK(test.names() == support::Texts{"Last", "Crate 2", "Object 2"});
    workspace.travel(Direction::Backward);
    CHECK(test.level() == before);
    CHECK(world.name_of(world.resolve(world.find<Pointing>(copy)->m_others.at(0))) == "Hero");
    CHECK(pose_of(test.object("Object")).position.x == 4);
}

TEST_CASE("copies refer to each other also while their script is not loaded") {
    TestEditor test;
    test.files.write_file("b.json",
                          R"({"objects":[{"id":"d","name":"Door"},{"name":"Key","parent":"d",
        "definition":"old_crate.object.json","overrides":{"Lost":{"doors":["d","e"]}},
        "instanced_components":[{"$typeName":"Mod","$context":{"door":"d"}}]}]})");
    test.workspace.open_world("other.json");
    test.workspace.select(test.object("Door"));
    test.workspace.duplicate_selected();
    CHECK_THAT(support::write(support::value_of(instance_of(test.object("Key 2")))),
               Catch::Contains(R"({"doors":[")" + test.id("Door 2") + R"(","e"]})") &&
                   Catch::Contains(R"({"door":")" + test.id("Door 2") + R"("})"));
}

TEST_CASE("the handles move a selection as one, and a cancelled drag leaves no trace") {
    TestEditor test;
    std::vector<GameObject> objects;
    for (const float x : {3.1F, 7.3F, 1.0F}) {
        test.workspace.create("", {x, 0.1F, 0});
        objects.push_back(test.workspace.selected());
    }
    test.workspace.set_parent({objects[1].id()}, objects[0].id());
    const reflgen::Value before = test.level();
    const viewport::GroupDrag drag(objects);
    drag.move_to(from_glm(Pose{{1, 0.1F, 2}}));
    CHECK(current_pose_of(objects[0]).position == glm::vec3(3.1F, 0.1F, 2));
    CHECK(current_pose_of(objects[1]).position.z == 2);
    drag.move_to(
        {{1, 0.1F, 0}, {1, 1, 1}, from_glm(glm::angleAxis(glm::radians(90.0F), world_up))});
    CHECK(glm::distance(current_pose_of(objects[1]).position, glm::vec3(1, 6.4F, 0)) < 1e-4F);
    drag.move_to(from_glm(Pose{{1, 0.1F, 0}}));
    CHECK(test.level() == before);
}

} // namespace sandbox
