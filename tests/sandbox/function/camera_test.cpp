#include "function/mesh/hidden_from_view.hpp"
#include "sandbox/support/playground.hpp"

namespace sandbox::play {
namespace {

/// Its global camera is at (1, 2, 3), and looks along +Y.
struct CameraGround : Playground {
    CameraGround() {
        write_file(rendering_settings_url, R"({"camera_config":{"z_near":0.2,"z_far":50,"pose":
            {"position":{"x":1,"y":2,"z":3},"target":{"x":1,"y":5,"z":3},"up":{"z":1}}}})");
    }

    void add_camera(const std::string& mode, const std::string& fields = "") {
        add_player({},
                   motor() + ',' +
                       typed("CameraComponent",
                             R"("camera_res":{"parameter":)" +
                                 typed(mode + "CameraParameter", R"("fov":60,)" + fields) + '}'));
    }

    void press(Key key) {
        run(1, keys({key}));
        run(1);
    }

    void expect_view(const glm::vec3& eye, const glm::vec3& forward) {
        const View& view = present().view;
        CAPTURE(vector_text(view.eye), vector_text(view.forward));
        CHECK(glm::distance(view.eye, eye) == near(0));
        CHECK(glm::distance(view.forward, forward) == near(0));
    }

    bool hides_player() {
        return world.entities().find<HiddenFromView>(world.player().entity()) != nullptr;
    }
};

constexpr auto behind = R"("horizontal_offset":3,"vertical_offset":1.5)";

} // namespace

TEST_CASE("a third-person camera circles the player, who takes its heading when moving") {
    CameraGround test;
    test.add_camera("ThirdPerson", behind);
    test.expect_view({-3, 0, 1.5F}, {1, 0, 0});
    CHECK(test.snapshot.view.horizontal_fov == 60);
    CHECK(test.snapshot.view.z_far == 50);

    // One and a half fields of view to the left.
    test.run(1, mouse(-1.5F));
    test.expect_view({0, -3, 1.5F}, {0, 1, 0});
    CHECK(glm::dot(pose_of(test.world.player()).rotation, turned(90)) == near(1));
    test.run(60, keys({Key::W}));
    CHECK(glm::distance(test.at(), {0, 1.5F, 0}) == near(0, 0.03));
    CHECK(glm::dot(pose_of(test.world.player()).rotation, turned(180)) == near(1));
    test.expect_view(test.at() + glm::vec3(0, -3, 1.5F), {0, 1, 0});
    CHECK_FALSE(test.hides_player());
}

TEST_CASE("a third-person camera keeps out of walls") {
    CameraGround test;
    test.add_camera("ThirdPerson", behind);
    test.add_block({-2, -5, 0}, {-1.5F, 5, 5});
    test.run(1);
    test.expect_view({-1.3F, 0, 1.5F}, {1, 0, 0});
    test.run(90, keys({Key::S}));
    CHECK(test.hides_player());
}

TEST_CASE("a first-person camera hides the player, and V changes person") {
    CameraGround test;
    test.add_camera("FirstPerson", R"("vertical_offset":1.7)");
    test.run(1);
    test.expect_view({0, 0, 1.7F}, {1, 0, 0});
    CHECK(test.hides_player());
    test.press(Key::V);
    test.expect_view({-3, 0, 1.7F}, {1, 0, 0});
    CHECK_FALSE(test.hides_player());
    test.press(Key::V);
    test.run(1, mouse(0, 0.5F));
    test.expect_view({0, 0, 1.7F}, {0.866F, 0, -0.5F});
    CHECK(test.hides_player());
    test.world.set_editor_mode(true);
    test.run(1);
    CHECK_FALSE(test.hides_player());
}

TEST_CASE("no view flips, however far the mouse goes") {
    const std::string mode = GENERATE("FirstPerson", "ThirdPerson", "Free");
    const float down = GENERATE(0.1F, -0.1F);
    CAPTURE(mode, down);
    CameraGround test;
    test.add_camera(mode);
    const glm::vec3 ahead = test.present().view.forward;
    test.run(40, mouse(0, down));
    const View view = test.present().view;
    CHECK(glm::dot(view.forward, ahead) > 0.01F);
    CHECK(view.forward.z * down < -0.08F);
    CHECK(view.eye.z > 0.1F);
    // No turn past the limit is stored up.
    test.run(1, mouse(0, -down));
    CHECK(glm::distance(test.present().view.forward, view.forward) > 0.03F);
}

TEST_CASE("F frees the camera, and the player stands still meanwhile") {
    CameraGround test;
    test.add_camera("ThirdPerson", behind);
    test.press(Key::F);
    test.run(60, keys({Key::W, Key::Space}));
    test.run(60, keys({Key::Q}));
    test.run(30, keys({Key::E}));
    test.run(1, mouse(-1.5F));
    test.run(60, keys({Key::A}));
    test.expect_view({-3, 0, 2.5F}, {0, 1, 0});
    CHECK(test.at() == glm::vec3(0));
    test.press(Key::F);
    test.expect_view({-3, 0, 1.5F}, {1, 0, 0});
}

TEST_CASE("the free camera starts at the global camera_config") {
    CameraGround test;
    SECTION("with no player") {}
    SECTION("by its parameter") { test.add_camera("Free"); }
    SECTION("in editor mode") {
        test.add_camera("ThirdPerson");
        test.world.set_editor_mode(true);
    }
    test.expect_view({1, 2, 3}, {0, 1, 0});
    test.run(60, keys({Key::W}));
    test.expect_view({1, 4, 3}, {0, 1, 0});
    CHECK(test.at() == glm::vec3(0));
}

TEST_CASE("a player with no camera still turns by the mouse, and needs no global file") {
    Playground test;
    test.add_player();
    test.run(1, mouse(90.0F / 89));
    test.run(60, keys({Key::W}));
    CHECK(glm::distance(test.at(), {0, -1.5F, 0}) == near(0, 0.03));
    CHECK(log::take_warnings().empty());
    CHECK(test.present().view.eye == View().eye);
}

TEST_CASE("nonsense in a camera draws a warning, and leaves a view") {
    CameraGround test;
    test.add_camera("ThirdPerson", R"("horizontal_offset":"NaN")");
    test.run(1);
    CHECK_THAT(one_warning(),
               Catch::Contains("\"Player\"") && Catch::Contains("horizontal_offset"));
    test.expect_view({-3, 0, 2.5F}, {1, 0, 0});
}

} // namespace sandbox::play
