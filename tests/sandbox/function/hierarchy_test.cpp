#include "function/framework/hierarchy.hpp"
#include "sandbox/support/playground.hpp"

namespace sandbox::play {
namespace {

bool is_near(const glm::vec3& one, const glm::vec3& other) {
    return glm::distance(one, other) < 0.01F;
}

} // namespace

TEST_CASE("a child is placed in its parent, wherever the file lists it, and goes with it") {
    TestWorld test;
    test.write_file("a.level.json", R"({"objects":[
        {"name":"Hand","parent":"arm","instanced_components":[)" +
                                        placed({{1, 0, 0}}) + R"(]},
        {"name":"Arm","id":"arm","parent":"body"},
        {"name":"Body","id":"body","instanced_components":[)" +
                                        placed({{0, 0, 1}, turned(90), glm::vec3(2)}) + "]}]}");
    test.load("a.level.json");
    const ScriptWorld world(test.world);
    const GameObject hand = test.world.find_object("Hand");
    const GameObject body = test.world.find_object("Body");
    CHECK(is_near(position_of(hand), {0, 2, 1}));
    world.move_to(body, {5, 0, 1});
    test.run(1);
    CHECK(is_near(position_of(hand), {5, 2, 1}));
    CHECK(log::take_warnings().empty());

    world.set_parent(body, hand);
    CHECK(one_warning() == R"(the object "Body": it cannot be its own ancestor)");
    world.set_parent(hand);
    CHECK(is_near(to_glm(transform_of(hand).m_position), {5, 2, 1}));
    CHECK(transform_of(hand).m_scale.x == 2);
    world.set_parent(hand, body);
    CHECK(is_near(to_glm(transform_of(hand).m_position), {1, 0, 0}));
    world.destroy(body);
    CHECK(test.world.objects().empty());
}

TEST_CASE("a parent that is missing or in a circle is a warning, and stays in the file") {
    TestWorld test;
    test.write_file("a.level.json", R"({"objects":[{"name":"Lost","parent":"nobody"},
        {"name":"A","id":"a","parent":"b"},{"name":"B","id":"b","parent":"a"}]})");
    const WorldFiles files = test.load("a.level.json");
    test.run(1);
    CHECK(
        log::take_warnings() ==
        Texts{
            R"(the object "B": it would be its own ancestor, so it is placed as if it had no parent)",
            R"(the object "Lost": parent: no object of its level has the id "nobody")"});
    Texts parents;
    for (const ObjectInstanceRes& object :
         support::value_of(files.level_of(test.world)).m_objects) {
        parents.push_back(object.m_parent);
    }
    CHECK(parents == Texts{"nobody", "b", "a"});
}

TEST_CASE("a platform carries its children's bodies, and nobody twice") {
    Playground test;
    const ScriptWorld world(test.world);
    const GameObject platform = test.add_block({-2, -2, 0}, {2, 2, 1});
    const GameObject post = test.add_block({1, 1, 1}, {1.5F, 1.5F, 3});
    const GameObject crate = test.add_body({{-1, -1, 1.25F}}, box(glm::vec3(0.25F)), 1);
    const GameObject player = test.add_player({0, 0, 1});
    for (const GameObject& child : {post, crate, player}) {
        world.set_parent(child, platform);
    }
    test.run(5);
    for (int frame = 0; frame < 200; ++frame) {
        transform_of(platform).m_position.x += 0.01F;
        test.run(1);
    }
    CHECK(is_near(position_of(player), {2, 0, 1}));
    CHECK(position_of(crate).x == near(1, 0.1));
    CHECK(position_of(crate).z == near(1.25, 0.02));
    CHECK(world.raycast({3.25F, 1.25F, 9}, {3.25F, 1.25F, 0}).value_or(RayHit()).m_object ==
          post.entity());
}

TEST_CASE("what a character or a falling body carries is not in its way") {
    Playground test;
    const ScriptWorld world(test.world);
    const GameObject player = test.add_player();
    const GameObject crate = test.add_body({{0, 5, 2}}, box(glm::vec3(0.5F)), 1);
    world.set_parent(test.add_block({0.1F, -0.5F, 0.5F}, {0.6F, 0.5F, 1.5F}), player);
    world.set_parent(test.add_block({-0.2F, 4.8F, 1.3F}, {0.2F, 5.2F, 1.8F}), crate);
    test.run(120, keys({Key::W}));
    CHECK(is_near(position_of(crate), {0, 5, 0.5F}));
    CHECK(test.at().x == near(3.5, 0.05));
    CHECK(test.at().y == near(0));
}

} // namespace sandbox::play
