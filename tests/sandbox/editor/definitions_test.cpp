#include "sandbox/editor/test_editor.hpp"

namespace sandbox {
namespace {

/// With two instances of old_crate.object.json, of which the first is selected and differs.
struct TwoCrates : TestEditor {
    TwoCrates() {
        workspace.create(url, {5, 0, 0});
        other = workspace.selected();
        workspace.create(url, {0, 0, 1});
        edited = workspace.selected();
        edited.tryGetComponent<TransformComponent>()->m_transform.m_scale.y = 3;
        drag_count(8);
    }

    static int count_of(GameObject object) { return object.tryGetComponent<Counter>()->m_count; }

    [[nodiscard]] std::string overrides() const {
        return support::write(support::value_of(instance_of(edited)).m_overrides);
    }

    void edit_outside(const std::string& from, const std::string& to) {
        std::string text = support::text_of(files.folder / url);
        const auto written = last_write_time(files.folder / url);
        files.write_file(url, text.replace(text.find(from), from.size(), to));
        last_write_time(files.folder / url, written + std::chrono::seconds(1));
        workspace.tick(1, {});
    }

    std::string url = "old_crate.object.json";
    GameObject edited;
    GameObject other;
};

} // namespace

TEST_CASE("each field that differs is marked, and is reverted or applied by itself") {
    TwoCrates test;
    std::set<std::string> paths;
    for (const auto& [field, path] :
         overridden_fields(test.edited, list_components(test.edited).at(0))) {
        paths.insert(path);
    }
    CHECK(paths == std::set<std::string>{"transform", "transform.position", "transform.position.z",
                                         "transform.scale", "transform.scale.y"});
    const edit::Part scale{test.edited.id(), "TransformComponent", "transform.scale"};
    const std::string rest =
        R"({"Counter":{"count":8},"TransformComponent":{"transform":{"position":{"z":1}}}})";

    support::value_of(edit::revert(test.document(), scale));
    CHECK(test.overrides() == rest);
    CHECK(current_pose_of(test.edited).scale == glm::vec3(2, 1, 1));
    test.undo();

    support::value_of(edit::apply(test.document(), scale));
    CHECK(test.overrides() == rest);
    CHECK(current_pose_of(test.other) == Pose{{5, 0, 0}, {1, 0, 0, 0}, {2, 3, 1}});
    CHECK_THAT(support::text_of(test.files.folder / test.url),
               Catch::Contains(R"({"scale":{"x":2,"y":3}})"));
    test.undo();
    CHECK(current_pose_of(test.other).scale.y == 1);
    CHECK(current_pose_of(test.edited).scale.y == 3);
}

TEST_CASE("a component that an instance adds or removes can go to all instances") {
    TwoCrates test;
    const ObjectId id = test.edited.id();
    support::value_of(edit::add_component(test.document(), {id}, "First"));
    support::value_of(edit::remove_component(test.document(), {id}, "Counter"));
    for (const char* type : {"First", "Counter"}) {
        support::value_of(edit::apply(test.document(), {id, type}));
    }
    CHECK(test.other.tryGetComponent<First>() != nullptr);
    CHECK(test.other.tryGetComponent<Counter>() == nullptr);
    CHECK(support::value_of(instance_of(test.edited)).m_instanced_components.empty());
}

TEST_CASE("instances follow a definition that is edited outside, and keep what is theirs") {
    TwoCrates test;
    support::value_of(edit::apply(test.document(), {test.edited.id(), "Counter"}));
    test.edit_outside(R"("x":2)", R"("x":6)");
    CHECK(current_pose_of(test.edited).scale == glm::vec3(6, 3, 1));
    CHECK(current_pose_of(test.other).scale == glm::vec3(6, 1, 1));

    SECTION("undo leaves that edit alone") {
        test.undo();
        CHECK(TwoCrates::count_of(test.other) == 7);
        CHECK(current_pose_of(test.other).scale.x == 6);
    }
    SECTION("undo does not overrule one") {
        test.edit_outside(R"("count":8)", R"("count":9)");
        CHECK_THAT(support::error_of(test.document().travel(Direction::Backward)).message(),
                   Catch::Contains("old_crate.object.json was changed outside"));
        CHECK(TwoCrates::count_of(test.other) == 9);
    }
    SECTION("a file that is half typed changes nothing") {
        test.edit_outside(R"("count":8)", R"("count":)");
        CHECK(TwoCrates::count_of(test.other) == 8);
    }
}

TEST_CASE("an object becomes the first instance of a new definition") {
    TestEditor test;
    test.workspace.create("", {1, 2, 3});
    const GameObject object = test.workspace.selected();
    support::value_of(edit::add_component(test.document(), {object.id()}, "Counter"));
    test.drag_count(5);
    CHECK_FALSE(edit::make_definition(test.document(), object.id(), "old_crate.object.json"));
    support::value_of(edit::make_definition(test.document(), object.id(), "new.object.json"));
    CHECK(pose_of(object).position == glm::vec3(1, 2, 3));
    CHECK(test.origins("Object")["Counter"] == ComponentOrigin::Inherited);
    test.workspace.create("new.object.json", {});
    CHECK(test.workspace.selected().tryGetComponent<Counter>()->m_count == 5);
}

} // namespace sandbox
