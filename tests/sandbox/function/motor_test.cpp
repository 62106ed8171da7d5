#include "function/physics/physics_scene.hpp"
#include "sandbox/support/playground.hpp"

#include <random>

namespace sandbox::play {
namespace {

/// How high the player gets with one press of Space.
float peak_of_jump(Playground& test, float seconds = TestWorld::step) {
    test.take_control();
    test.world.tick(seconds, keys({Key::Space}));
    float peak = 0;
    for (int frame = 0; frame < 1000 && !test.player_motor().m_is_on_ground; ++frame) {
        test.world.tick(seconds, {});
        peak = std::max(peak, test.at().z);
    }
    return peak;
}

/// Counts the frames in the air.
int run_on_ground(Playground& test, int frames, const InputState& input) {
    int in_the_air = 0;
    for (; frames > 0; --frames) {
        test.run(1, input);
        in_the_air += test.player_motor().m_is_on_ground ? 0 : 1;
    }
    return in_the_air;
}

void add_ramp(Playground& test, float degrees) {
    test.add_body({{2, 0, 0}, turned(-degrees, {0, 1, 0})}, box({10, 5, 0.5F}, {9, 0, -0.5F}));
}

} // namespace

TEST_CASE("the player walks, sprints and coasts to a stop") {
    Playground test;
    test.add_player({}, motor(GENERATE(true, false)));
    test.run(10);
    CHECK(test.at() == glm::vec3(0));
    CHECK_FALSE(test.player_motor().m_is_moving);

    // Half a second to get up to speed.
    test.run(60, keys({Key::W}));
    CHECK(test.at().x == near(1.5, 0.03));
    CHECK(test.player_motor().m_speed_ratio == 1);
    CHECK(test.player_motor().m_is_moving);
    test.run(60, keys({Key::W, Key::LeftShift}));
    CHECK(test.at().x == near(5, 0.05));
    CHECK(test.player_motor().m_speed_ratio == 2);
    test.run(60, keys({Key::A}));
    CHECK(test.at().y == near(2.5, 0.03));
    test.run(40);
    CHECK(test.at().y == near(3, 0.05));
    CHECK(test.at().z == 0);
    CHECK_FALSE(test.player_motor().m_is_moving);
}

TEST_CASE("the player jumps to the height given, at any frame rate") {
    Playground test;
    test.add_player({}, motor(GENERATE(true, false)));
    const float height = GENERATE(0.0F, 1.0F, 5.0F);
    test.player_motor().m_motor_res.m_jump_height = height;
    CHECK(peak_of_jump(test, GENERATE(1.0F / 20, 1.0F / 240)) == near(height));
    CHECK(test.at().z == near(0, 1e-4));
}

TEST_CASE("the player cannot steer in the air, and bumps its head") {
    Playground test;
    test.add_player();
    SECTION("steering") {
        test.run(30, keys({Key::W}));
        test.run(1, keys({Key::W, Key::Space}));
        test.run(29, keys({Key::A}));
        CHECK(test.at().x == near(1.5, 0.03));
        CHECK(test.at().y == near(0));
    }
    SECTION("a ceiling") {
        test.add_block({-1, -1, 2.4F}, {1, 1, 3});
        CHECK(peak_of_jump(test) == near(0.4));
        CHECK(test.at().z == near(0));
    }
}

TEST_CASE("a wall stops the player, who slides along it and into a corner") {
    Playground test;
    test.add_player();
    for (const float y : {-1.0F, 1.0F, 3.0F}) {
        test.add_block({2, y, 0}, {2.1F, y + 2, 3});
    }
    test.add_block({-5, 5, 0}, {5, 6, 3});
    test.run(120, keys({Key::W, Key::LeftShift}));
    CHECK(test.at().x == near(1.7));
    CHECK_FALSE(test.player_motor().m_is_moving);

    test.run(60, keys({Key::W, Key::A, Key::LeftShift}));
    CHECK(test.at().x == near(1.7));
    CHECK(test.at().y == near(2.83, 0.05));
    CHECK(run_on_ground(test, 60, keys({Key::W, Key::A, Key::LeftShift})) == 0);
    CHECK(glm::distance(test.at(), {1.7F, 4.7F, 0}) == near(0));
    CHECK_FALSE(test.player_motor().m_is_moving);
    CHECK(peak_of_jump(test) == near(1));
}

TEST_CASE("the player climbs stairs, and keeps to them going down") {
    const float rise = GENERATE(0.1F, 0.25F, 0.34F);
    const float seconds = GENERATE(1.0F / 10, 1.0F / 500);
    CAPTURE(rise, seconds);
    Playground test;
    test.add_player();
    for (const float stair : {1.0F, 2.0F, 3.0F, 4.0F, 5.0F, 6.0F}) {
        test.add_block({1 + stair / 4, -1, 0}, {9, 1, stair * rise});
    }
    for (long frame = 0; frame < std::lround(2 / seconds); ++frame) {
        test.take_control();
        test.world.tick(seconds, keys({Key::W}));
    }
    CHECK(test.at().x == near(3.5, 0.1));
    CHECK(test.at().z == near(6 * rise));
    CHECK(run_on_ground(test, 90, keys({Key::S, Key::LeftShift})) == 0);
    CHECK(test.at().z == near(0));
}

TEST_CASE("a high step stops the player, who can jump on it and falls off it") {
    Playground test;
    test.add_player();
    test.add_block({1, -1, 0}, {4, 1, 0.5F});
    test.run(90, keys({Key::W}));
    CHECK(glm::distance(test.at(), {0.7F, 0, 0}) == near(0));
    test.run(1, keys({Key::W, Key::Space}));
    test.run(60, keys({Key::W}));
    CHECK(test.at().z == near(0.5));
    CHECK(run_on_ground(test, 90, keys({Key::W})) > 3);
    CHECK(test.at().z == near(0));
}

TEST_CASE("the player walks and rests on a gentle slope, but not on a steep one") {
    Playground test;
    test.add_player();
    SECTION("gentle") {
        add_ramp(test, 45);
        CHECK(run_on_ground(test, 180, keys({Key::W})) == 0);
        test.run(40);
        const glm::vec3 rest = test.at();
        CHECK(rest.x == near(6, 0.05));
        CHECK(rest.z == near(4.12, 0.05));
        test.run(60);
        CHECK(test.at() == rest);
        CHECK(run_on_ground(test, 140, keys({Key::S, Key::LeftShift})) == 0);
        CHECK(test.at().z == near(0));
    }
    SECTION("steep") {
        add_ramp(test, 60);
        CHECK(run_on_ground(test, 180, keys({Key::W})) == 0);
        CHECK(test.at().z == near(0));
        transform_of(test.world.player()).m_position = {4, 0, 6};
        test.run(180);
        CHECK(test.at().z == near(0));
        CHECK(test.player_motor().m_is_on_ground);
    }
}

TEST_CASE("a character frees itself from what it starts inside") {
    Playground test;
    test.add_block({-2, -2, 0}, {2, 2, 3});
    test.add_player(GENERATE(glm::vec3(0), glm::vec3(2.1F, 0, 0), glm::vec3(9, 0, -0.1F),
                             glm::vec3(9, 0, -1.7F)));
    test.run(90);
    const glm::vec3 at = test.at();
    CAPTURE(at.x, at.y, at.z);
    CHECK(at.z == near(std::max(std::abs(at.x), std::abs(at.y)) > 2.29F ? 0 : 3));
    CHECK(log::take_warnings().empty());
}

TEST_CASE("a character with no way out says so, and getOffStuckDead takes it home") {
    Playground test;
    test.add_block({100, -200, -200}, {500, 200, 200});
    test.add_player({1, 2, 0});
    test.run(1);
    transform_of(test.world.player()).m_position = {300, 0, -90};
    test.player_motor().getOffStuckDead();
    test.run(2);
    CHECK(test.at().x == 300);
    CHECK_THAT(one_warning(), Catch::Contains("\"Player\": it is stuck"));
    test.player_motor().getOffStuckDead();
    test.run(1);
    CHECK(test.at() == glm::vec3(1, 2, 0));
}

TEST_CASE("only the player takes input, and others fall and stand in its way") {
    Playground test;
    test.add_player();
    const GameObject other = test.spawn("Other", '[' + placed({{2, 0, 3}}) + ',' + motor() + ']');
    test.run(120, keys({Key::W}));
    CHECK(glm::distance(position_of(other), {2, 0, 0}) == near(0));
    CHECK(test.at().x == near(1.4, 0.02));
}

TEST_CASE("a character that falls out of the world is put back") {
    Playground test;
    SECTION("off the edge") {
        test.add_player({39.9F, 0, 0});
        test.run(60, keys({Key::W}));
        test.run(300);
        CHECK(test.at() == glm::vec3(39.9F, 0, 0));
        CHECK_THAT(one_warning(), Catch::Contains("\"Player\": it fell out of the world"));
    }
    SECTION("but not from a great height") {
        test.add_player({0, 0, 200});
        test.run(400);
        CHECK(test.at().z == near(0));
        CHECK(log::take_warnings().empty());
    }
}

TEST_CASE("the player pushes a light crate, and not a heavy one") {
    const auto [inverse_mass, reached] =
        GENERATE(table<float, float>({{0.05F, 5.5F}, {1e-4F, 1.2F}}));
    Playground test;
    test.add_player();
    const GameObject crate = test.add_body({{2, 0, 0.5F}}, shape("Box"), inverse_mass);
    test.run(180, keys({Key::W}));
    CHECK(test.at().x == near(reached, 0.4));
    CHECK(position_of(crate).x - test.at().x == near(0.8, 0.1));
}

TEST_CASE("a platform carries the player") {
    const float climb = GENERATE(0.1F, 0.0F, -0.1F);
    Playground test;
    const GameObject platform = test.add_block({-1, -1, 9}, {1, 1, 10});
    test.add_player({0, 0, 10});
    for (int frame = 0; frame < 60; ++frame) {
        transform_of(platform).m_position.x += 0.05F;
        transform_of(platform).m_position.z += climb;
        test.run(1);
    }
    CHECK(glm::distance(test.at(), {3, 0, 10 + 60 * climb}) == near(0));
}

TEST_CASE("random play among random shapes never ends in one, nor hangs in the air") {
    const unsigned seed = GENERATE(range(0U, 8U));
    CAPTURE(seed);
    std::mt19937 random(seed);
    const auto any = [&](float reach) {
        return std::uniform_real_distribution(-reach, reach)(random);
    };
    Playground test;
    for (std::size_t index = 0; index < 60; ++index) {
        const glm::vec3 axis = glm::normalize(glm::vec3{any(1), any(1), any(1)});
        test.add_body({{any(8), any(8), any(1)},
                       index % 2 == 0 ? turned(any(180), axis) : turned(any(180)),
                       glm::vec3{any(1), any(1), any(1)} + 1.2F},
                      shape(std::array{"Box", "Box", "Box", "Sphere", "Capsule"}[index % 5]));
    }
    const GameObject player = test.add_player({0, 0, 4});
    float deepest = 0;
    float longest_step = 0;
    int in_the_air = 0;
    int longest_flight = 0;
    for (int frame = 0; frame < 900; ++frame) {
        const glm::vec3 before = test.at();
        const Key extra = frame % 200 == 0 ? Key::Space : Key::LeftShift;
        test.run(1, {{Key::W, extra}, {frame % 30 == 0 ? any(2) : 0, 0}});
        const auto overlap = test.world.service<PhysicsScene>().deepest_overlap(
            {0.3F, 0.7F, player.entity()}, test.at() + world_up);
        deepest = std::max(deepest, overlap ? overlap->depth : 0);
        longest_step = std::max(longest_step, glm::length(glm::vec2(test.at() - before)));
        in_the_air = test.player_motor().m_is_on_ground ? 0 : in_the_air + 1;
        longest_flight = std::max(longest_flight, in_the_air);
    }
    CHECK(longest_flight < 150);
    CHECK(deepest < 0.01F);
    CHECK(longest_step < 0.5F);
}

TEST_CASE("nonsense in a motor draws a warning that names the key") {
    Playground test;
    test.add_player();
    test.player_motor().m_motor_res.m_move_speed = GENERATE(NAN, -1.0F, INFINITY);
    test.run(10, keys({Key::W}));
    CHECK(test.at() == glm::vec3(0));
    CHECK_THAT(one_warning(), Catch::Contains("\"Player\": motor_res: move_speed must be"));
}

TEST_CASE("a world saved at rest plays on as the one that was not") {
    Playground first;
    first.write_file("w.json", R"({"default_level_url":"l.json"})");
    first.write_file("l.json", R"({"character_name":"Player"})");
    first.add_player();
    const WorldFiles files = first.load("w.json");
    add_ramp(first, 20);
    first.add_body({{-9, 0, 2}, turned(20, {1, 0, 0})}, shape("Box"), 1);
    first.run(90, keys({Key::W}));
    first.run(300);
    first.run(1, mouse(0.2F));
    support::value_of(files.save(first.world, first.folder / "saved"));

    TestWorld second(first.folder / "saved");
    second.load("w.json");
    for (TestWorld* test : {static_cast<TestWorld*>(&first), &second}) {
        test->run(40, keys({Key::W, Key::Space}));
        test->run(120, keys({Key::W}));
    }
    CHECK(first.at().y < -0.5F);
    const auto transforms = [](World& world) {
        std::vector<Transform> all;
        for (const GameObject& object : world.objects()) {
            if (record_of(object).owner == &world.persistent_level()) {
                all.push_back(transform_of(object));
            }
        }
        return support::write(all);
    };
    CHECK(transforms(first.world) == transforms(second.world));
}

TEST_CASE("Piccolo's player stands, walks, meets a wall and climbs the stairs") {
    if (piccolo_root().empty()) {
        return;
    }
    TestWorld test(piccolo_root());
    test.load();
    const GameObject player = test.world.player();
    test.run(30);
    CHECK(position_of(player) == glm::vec3(3, 3, 0));
    test.run(60, keys({Key::W}));
    CHECK(glm::distance(position_of(player), {4.5F, 3, 0}) == near(0, 0.03));

    // Wall_1 runs along X, and its face is at about y = -0.24.
    test.run(180, keys({Key::D}));
    CHECK(position_of(player).y == near(0.07, 0.02));

    // Eight steps of 25 cm rise towards -X, from x = 6.87 to a block that is 2 m high.
    transform_of(player).m_position = {8, -1.5F, 0};
    test.run(120, keys({Key::S}));
    CHECK(position_of(player).x == near(4, 0.1));
    CHECK(position_of(player).z == near(2, 0.02));
}

} // namespace sandbox::play
