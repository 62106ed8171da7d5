#include "function/physics/body.hpp"
#include "function/physics/physics.hpp"
#include "function/physics/rigid_body_component.hpp"
#include "sandbox/support/playground.hpp"

namespace sandbox::play {
namespace {

RigidBodyComponentRes& body_res_of(GameObject object) {
    return object.tryGetComponent<RigidBodyComponent>()->m_rigidbody_res;
}

std::string ball() { return shape("Sphere", R"("radius":0.25)"); }

} // namespace

TEST_CASE("dynamic bodies of each shape come to rest, at the size that their scale gives") {
    const auto [shapes, scale, height] = GENERATE(table<std::string, glm::vec3, float>({
        {box({0.5F, 0.5F, 0.25F}), {1, 1, 2}, 0.5F},
        {ball(), {1, 2, 3}, 0.5F},
        // Its axis is Y, so it lies on its side.
        {shape("Capsule"), {1, 3, 1}, 0.6F},
        {box({1, 1, 0.1F}, {0, 0, -1}) + ',' + ball(), {1, 1, 2}, 2.2F},
    }));
    CAPTURE(shapes);
    Playground test;
    const GameObject thing = test.add_body({{0, 0, 4}, turned(5, {0, 1, 0}), scale}, shapes, 0.1F);
    test.run(400);
    const glm::vec3 rest = position_of(thing);
    CHECK(rest.z == near(height));
    test.run(30);
    CHECK(position_of(thing) == rest);
    CHECK(position_of(test.floor).z == -0.5F);
    CHECK(log::take_warnings().empty());
}

TEST_CASE("bodies fall by the level's gravity, but not in editor mode") {
    Playground test;
    test.world.set_gravity({4, 0, 0});
    const GameObject thing = test.add_body({{0, 0, 5}}, ball(), 1);
    test.run(60);
    CHECK(position_of(thing).x == near(2, 0.05));
    CHECK(position_of(thing).z == 5);

    const glm::vec3 before = position_of(thing);
    test.world.set_editor_mode(true);
    test.run(10);
    CHECK(position_of(thing) == before);
}

TEST_CASE("a body that is placed at rest soon sleeps, and one that sinks slowly does not") {
    Playground test;
    test.world.set_gravity({0, 0, -0.1F});
    const GameObject resting = test.add_body({{3, 0, 0.5F}}, shape("Box"), 1);
    const GameObject sinking = test.add_body({{0, 0, 5}}, ball(), 1);
    test.run(10);
    CHECK_FALSE(find_body(resting)->is_awake());
    test.run(290);
    CHECK(position_of(sinking).z == near(3.75, 0.05));
}

TEST_CASE("a fast body does not pass through a thin floor") {
    Playground test;
    test.add_block({-5, -5, 9.98F}, {5, 5, 10});
    const GameObject thing = test.add_body({{0, 0, 200}}, shape("Sphere", R"("radius":0.1)"), 1);
    test.run(600);
    CHECK(position_of(thing).z == near(10.1, 0.02));
}

TEST_CASE("a body follows its transform and its shapes, and goes with its object") {
    Playground test;
    const GameObject table = test.add_block({-2, -2, 1}, {2, 2, 2});
    const GameObject crate = test.add_body({{0, 0, 2.5F}}, shape("Box"), 1);
    test.run(200);
    CHECK(position_of(crate).z == near(2.5));

    SECTION("a platform drags its load along") {
        for (int frame = 0; frame < 180; ++frame) {
            transform_of(table).m_position.x += 0.01F;
            test.run(1);
        }
        CHECK(position_of(crate).x == near(1.8, 0.1));
        test.run(120);
        CHECK(position_of(crate).x == near(1.8, 0.1));
        CHECK(position_of(crate).z == near(2.5));
    }
    SECTION("what it held up falls") {
        switch (GENERATE(0, 1, 2, 3, 4, 5)) {
        case 0: transform_of(table).m_position.x = 20; break;
        case 1: transform_of(crate).m_position.x = 20; break;
        case 2: test.world.destroy(table); break;
        case 3: test.world.entities().remove<RigidBodyComponent>(table.entity()); break;
        case 4: body_res_of(table).m_shapes[0].m_local_transform.m_position.y = 9; break;
        default: body_res_of(table).m_shapes.clear();
        }
        test.run(90);
        CHECK(position_of(crate).z == near(0.5));
    }
    SECTION("it can be scaled, and made dynamic") {
        transform_of(table).m_scale.z = 0.5F;
        test.run(60);
        CHECK(position_of(crate).z == near(2.25));
        body_res_of(table).m_inverse_mass = 1;
        test.run(90);
        CHECK(position_of(crate).z == near(1));
    }
}

TEST_CASE("in a large level too, a change of shape is noticed") {
    Playground test;
    for (int index = 0; index < 400; ++index) {
        test.add_body({{index, 50, 0}}, ball());
    }
    const GameObject table = test.add_block({-2, -2, 1}, {2, 2, 2});
    const GameObject crate = test.add_body({{0, 0, 2.5F}}, shape("Box"), 1);
    test.run(10);
    body_res_of(table).m_shapes.clear();
    test.run(60);
    CHECK(position_of(crate).z == near(0.5));
}

TEST_CASE("a heap of bodies falls the same way each time") {
    const auto drop = [] {
        Playground test;
        for (int index = 0; index < 12; ++index) {
            const auto level = static_cast<float>(index);
            test.add_body({{level / 20, level / 30, 1 + level}, turned(level * 20, {1, 0, 0})},
                          index % 2 == 0 ? box(glm::vec3(0.3F)) : ball(), 1);
        }
        test.run(150);
        Texts places;
        for (const GameObject& object : test.world.objects()) {
            places.push_back(support::write(transform_of(object)));
        }
        CHECK(position_of(test.world.objects().back()).z < 3);
        return places;
    };
    CHECK(drop() == drop());
}

TEST_CASE("nonsense in a body draws a warning that names the object") {
    const auto [x, shapes, inverse_mass, cause] =
        GENERATE(table<float, std::string, float, std::string>({
            {0, box({1, 0, 1}), 1, "shapes[0]: a size must be above 0"},
            {0, ball() + ',' + shape("Sphere", R"("radius":"NaN")"), 1, "shapes[1]: a size"},
            {0, shape("Capsule", R"("half_height":-1)"), 1, "shapes[0]: a size"},
            {0, "{}", 1, "shapes[0]: it is no Box, Sphere or Capsule"},
            {0, ball(), -1, "inverse_mass must be 0"},
            {NAN, ball(), 1, "its transform is not finite"},
        }));
    Playground test;
    const GameObject thing = test.add_body({{x, 0, 2}}, shapes, inverse_mass);
    test.run(60);
    CHECK_THAT(one_warning(), Catch::Contains("\"Thing\"") && Catch::Contains(cause));
    CHECK(position_of(thing).z > 0);
}

} // namespace sandbox::play
