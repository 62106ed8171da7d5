#include "function/gameplay/game_requests.hpp"
#include "function/physics/rigid_body_component.hpp"
#include "sandbox/function/probe_components.hpp"
#include "sandbox/support/playground.hpp"

namespace sandbox::play {
namespace {

GameObject add_trigger(TestWorld& test, const glm::vec3& position, const std::string& more) {
    return test.spawn("Zone", '[' + placed({position}) + ',' + trigger(box(glm::vec3(0.5F))) + ',' +
                                  more + ']');
}

Texts take_felt(GameObject object) {
    return std::exchange(object.tryGetComponent<Feeler>()->m_felt, {});
}

} // namespace

TEST_CASE("both sides hear of a trigger once each way, and it is in nobody's way") {
    Playground test;
    const GameObject zone = add_trigger(test, {2, 0, 0.2F}, typed("Feeler", ""));
    const GameObject player = test.add_player({}, motor() + ',' + typed("Feeler", ""));
    test.run(10);
    CHECK(take_felt(zone).empty());
    CHECK(take_felt(player) == Texts{"hits Thing"});
    test.run(120, keys({Key::W}));
    CHECK(test.at().x == near(3.5, 0.05));
    CHECK(take_felt(zone) == Texts{"enters Player", "leaves Player"});
    CHECK(take_felt(player) == Texts{"enters Zone", "leaves Zone"});

    const GameObject ball = test.add_body({{2, 0, 3}}, shape("Sphere", R"("radius":0.1)"), 1);
    test.run(90);
    CHECK(position_of(ball).z == near(0.1, 0.01));
    test.world.destroy(ball);
    test.run(1);
    CHECK(take_felt(zone) == Texts{"enters Thing", "leaves "});

    // Once it has moved, it feels scenery too.
    transform_of(zone).m_position.y = 4;
    test.run(1);
    CHECK(take_felt(zone) == Texts{"enters Thing"});
}

TEST_CASE("a collision begins and ends once, also for a body that falls asleep") {
    Playground test;
    const GameObject crate = test.add_body({{0, 0, 2}}, box(glm::vec3(0.5F)), 1);
    ScriptWorld(test.world).add<Feeler>(crate);
    test.run(400);
    CHECK(take_felt(crate) == Texts{"hits Thing"});
    transform_of(crate).m_position.z = 5;
    test.run(2);
    CHECK(take_felt(crate) == Texts{"parts from Thing"});
}

TEST_CASE("a ray hits the first body, but no trigger and not the one that it ignores") {
    Playground test;
    const ScriptWorld world(test.world);
    const GameObject block = test.add_block({-1, -1, 0}, {1, 1, 2});
    add_trigger(test, {0, 0, 4}, typed("Counter", ""));
    const RayHit hit = world.raycast({0, 0, 9}, {0, 0, -9}).value_or(RayHit());
    CHECK(hit.m_object == block.entity());
    CHECK(hit.m_distance == near(7));
    CHECK(hit.m_position.z == near(2));
    CHECK(hit.m_normal.z == near(1));
    CHECK(world.raycast({0, 0, 9}, {0, 0, -9}, block).value_or(RayHit()).m_object ==
          test.floor.entity());
    CHECK_FALSE(world.raycast({0, 0, 9}, {0, 0, 3}));
    CHECK_FALSE(world.raycast({0, 0, 9}, {NAN, 0, 0}));
}

TEST_CASE("Lua has the same gameplay API, and the same events") {
    Playground test;
    test.write_file("d.json", R"({"components":[)" + typed("Counter", R"("count":3)") + "]}");
    const GameObject zone =
        add_trigger(test, {0, 0, 1}, typed("Pointing", "") + ',' + lua_script(R"lua(
        function on_trigger_enter(other)
            assert(other == ScriptWorld.player() and ScriptWorld.name_of(other) == "Player")
            local made = ScriptWorld.spawn_at("Made", "d.json", {x = 4})
            assert(get(made, "Counter.count") == 3 and ScriptWorld.position_of(made).x == 4)
            ScriptWorld.set_parent(made, GameObject)
            assert(ScriptWorld.children_of(GameObject)[1] == made and ScriptWorld.parent_of(made) == GameObject)
            assert(ScriptWorld.parent_of(GameObject) == nil)
            set(GameObject, "Pointing.target", made)
            set(GameObject, "Pointing.others", {other, made})
            assert(get(GameObject, "Pointing.target") == made)
            assert(get(GameObject, "Pointing.others")[1] == other)
            ScriptWorld.add_component(made, "Feeler")
            assert(ScriptWorld.has_component(made, "Feeler") and not ScriptWorld.is_down("W"))
            local hit = ScriptWorld.raycast({x = 9, z = 2}, {x = 9, z = -2})
            assert(ScriptWorld.name_of(hit.object) == "Thing" and math.abs(hit.distance - 2) < 0.01)
            assert(ScriptWorld.raycast({z = 9}, {z = 8}) == nil)
            ScriptWorld.save_game("../out")
            ScriptWorld.save_game("slot 1")
            ScriptWorld.destroy(7, 8)
        end)lua"));
    test.add_player();
    test.run(2);
    const Texts warnings = log::take_warnings();
    CAPTURE(warnings);
    REQUIRE(warnings.size() == 2);
    CHECK_THAT(warnings[0], Catch::StartsWith(R"("../out" cannot name a saved game)"));
    CHECK_THAT(warnings[1],
               Catch::StartsWith(R"(the script of "Zone" has stopped: line 20: destroy: )"));
    CHECK(zone.tryGetComponent<Pointing>()->m_target.id == test.world.find_object("Made").id());
    CHECK(test.world.service<GameRequests>().save.filename() == "slot 1.save");
}

} // namespace sandbox::play
