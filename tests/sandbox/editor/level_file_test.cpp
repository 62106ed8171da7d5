#include "editor/document/names.hpp"
#include "editor/document/rescue.hpp"
#include "sandbox/editor/test_editor.hpp"

#include <reflgen/binary.hpp>

namespace sandbox {

TEST_CASE("a save changes only what was edited in a hand-written level") {
    TestEditor test;
    const auto level = [](const std::string& id_a, const std::string& id_b, const std::string& x) {
        return "{\n  // Mine.\n  \"objects\": [\n    {" + id_a +
               R"("name": "A", "definition": "old_crate.object.json",
     "overrides": {"Counter": {"count": 7},
       "TransformComponent": {"transform": {"position": {"x": )" +
               x + R"(, "y": 1.50}}}}},  // Too.
    {)" + id_b +
               R"("name": "B", "definition": "old_crate.object.json", "instanced_components": [
      {"$typeName": "OmittedComponents", "$context": {"types": ["Counter"]}},
      {"$typeName": "TransformComponent", "$context": {}}]})" +
               "\n  ]\n}\n";
    };
    const auto saved = [&] {
        REQUIRE(test.workspace.save());
        return support::text_of(test.files.folder / "b.json");
    };
    test.files.write_file("b.json", level("", "", "1"));
    test.workspace.open_world("other.json");
    const std::string id_a = R"("id": ")" + test.id("A") + "\", ";
    const std::string id_b = R"("id": ")" + test.id("B") + "\", ";
    CHECK(saved() == level(id_a, id_b, "1"));
    test.workspace.open_world("other.json");
    CHECK(saved() == level(id_a, id_b, "1"));
    test.workspace.select(test.object("A"));
    set_world_position(test.object("A"), {2, 1.5F, 0});
    test.workspace.changed_in_place("Move");
    CHECK(saved() == level(id_a, id_b, "2"));
}

TEST_CASE("an object that is deleted outside stays so, as its level gets its ids") {
    TestEditor test;
    test.files.write_file("b.json", R"({"objects":[{"name":"A"},{"name":"B"},{"name":"C"}]})");
    test.workspace.open_world("other.json");
    test.workspace.create("", {});
    test.files.write_file("b.json", R"({"objects":[{"name":"A"},{"name":"C"}]})");
    CHECK(test.workspace.save());
    CHECK(test.names() == support::Texts{"A", "C", "Object"});
}

TEST_CASE("a new level and a copy are files of their own, and replace none") {
    TestEditor test;
    Workspace& workspace = test.workspace;
    const std::string original = "// Mine.\n" + support::text_of(test.files.folder / "a.json");
    test.files.write_file("a.json", original);
    workspace.create("", {});
    workspace.tick(3, {});
    const std::string url = url_for_new_asset("cave", "level");
    support::value_of(workspace.save_as(url));
    CHECK(test.document().files().level_url() == "asset/level/cave.level.json");
    CHECK(test.names() == support::Texts{"Hero", "Crate", "Last", "Object"});
    CHECK(support::text_of(test.files.folder / url).starts_with("// Mine."));
    CHECK(support::text_of(test.files.folder / "a.json") == original);
    CHECK_FALSE(std::filesystem::exists(test.files.folder / "a.json.autosave"));

    CHECK(support::error_of(workspace.save_as(url)).message() ==
          url + " is there already; choose another name");
    CHECK_FALSE(workspace.new_level(url));
    CHECK_FALSE(workspace.new_level(url_for_new_asset("../../../out", "level")));
    workspace.create("", {});
    support::value_of(workspace.new_level(url_for_new_asset("maps/two.json", "level")));
    workspace.answer(Workspace::Answer::Save);
    CHECK(test.document().files().level_url() == "maps/two.level.json");
    CHECK(test.names().empty());
    workspace.open_world(url);
    CHECK(test.names().size() == 5);
}

TEST_CASE("a save keeps the edits that were made outside, or asks") {
    TestEditor test;
    Workspace& workspace = test.workspace;
    const auto edit_outside = [&](const std::string& from, const std::string& to) {
        std::string text = support::text_of(test.files.folder / "a.json");
        test.files.write_file("a.json", text.replace(text.rfind(from), from.size(), to));
    };
    support::value_of(edit::rename(test.document(), test.id("Crate"), "Box"));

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
        support::value_of(edit::rename(test.document(), test.id("Box"), "Chest"));
        REQUIRE(workspace.save());
        CHECK(test.names() == support::Texts{"Hero", "Chest", "Final"});
    }
    SECTION("a conflict waits for an answer") {
        edit_outside("Last", "Final");
        edit_outside("Crate", "Barrel");
        const std::string theirs = support::text_of(test.files.folder / "a.json");
        workspace.quit();
        workspace.answer(Workspace::Answer::Save);
        CHECK(workspace.conflict() == R"(objects[")" + test.id("Box") +
                                          R"("].name: ours is "Box", and theirs is "Barrel")");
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
            edit::rename(*document, document->world().find_object("Last").id(), name));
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
    CHECK(support::error_of(edit::create(test.document(), "", {})).message() ==
          "b.json: the level could not be read; mend the file first");
    CHECK_FALSE(test.workspace.save());
    CHECK(support::text_of(test.files.folder / "b.json") == "[{");
}

} // namespace sandbox
