#include "editor/viewport/picking.hpp"
#include "editor/viewport/viewport.hpp"
#include "function/transform/transforms.hpp"
#include "sandbox/support/test_world.hpp"

#include <imgui.h>

#include <array>
#include <stdexcept>

namespace sandbox::viewport {
namespace {

constexpr PixelRect pane{{100, 50}, {700, 450}};
const View from_above{{-4, -6, 5}, glm::normalize(glm::vec3(4, 6, -5)), world_up, 70};

template <class T> T held_by(const std::optional<T>& maybe) {
    if (!maybe) {
        throw std::runtime_error("there is none");
    }
    return *maybe;
}

void check_close(const glm::vec3& one, const glm::vec3& other) {
    CAPTURE(one.x, one.y, one.z, other.x, other.y, other.z);
    CHECK(glm::distance(one, other) < 2e-3F);
}

/// Its mesh is the half of a square of side 2 where x + y is negative, and faces up.
struct Stage : TestWorld {
    Stage() { write_file("half.obj", "v -1 -1 0\nv 1 -1 0\nv -1 1 0\nf 1 2 3\n"); }

    GameObject add(const glm::vec3& position, bool has_mesh = true) {
        const std::string mesh = R"(, {"$typeName": "MeshComponent", "$context":
            {"mesh_res": {"sub_meshes": [{"obj_file_ref": "half.obj"}]}}})";
        const GameObject object =
            spawn("Thing", R"([{"$typeName": "TransformComponent", "$context": {}})" +
                               (has_mesh ? mesh : "") + "]");
        placement(object).m_position = from_glm(position);
        return object;
    }

    static Transform& placement(GameObject object) {
        return object.tryGetComponent<TransformComponent>()->m_transform;
    }

    GameObject below(float x, float y, float z = 10) {
        return cast_ray(world, {{x, y, z}, -world_up}).value_or(Surface{}).object;
    }
};

/// Grabs whichever handle is drawn at one point of the world, and lets go at another.
Transform drag_between(Tool tool, const Transform& start, const glm::vec3& from,
                       const glm::vec3& to, bool snaps = false, bool uses_own_axes = false) {
    const Lens lens(from_above, pane);
    // So that a handle is a metre long.
    const float length = lens.focal_length() / lens.depth_of(to_glm(start.m_position));
    const HandleFrame frame = frame_for(tool, to_glm(start), uses_own_axes, length);
    const glm::vec2 grabbed = held_by(lens.pixel_of(from));
    HandleDrag drag(held_by(handle_at(shapes_of(tool, frame, lens), grabbed, 2)), frame, lens,
                    grabbed, start);
    drag.move_to(held_by(lens.pixel_of(to)), snaps);
    return drag.result();
}

TEST_CASE("a lens maps its field of view to its rectangle, and back") {
    const Lens lens({{0, 0, 0}, {0, 1, 0}, world_up, 90}, pane);
    check_close({held_by(lens.pixel_of({3, 3, 1})), 0}, {700, 150, 0});
    check_close(lens.ray_through({700, 150}).direction, glm::normalize(glm::vec3(3, 3, 1)));
    CHECK(!lens.pixel_of({0, -1, 0}));
    CHECK(!lens.line_of({0, -1, 0}, {1, -2, 0}));
    // A line that passes the eye on the right leaves the picture on the right.
    CHECK(held_by(lens.line_of({1, -5, 0}, {1, 5, 0}))[0].x > 700);
}

TEST_CASE("a ray finds the nearest triangle that faces it, and not a bounding box") {
    Stage stage;
    const GameObject low = stage.add({0, 0, 1});
    const GameObject high = stage.add({0, 0, 2});
    CHECK(stage.below(-0.5F, -0.4F) == high);
    CHECK(stage.below(-0.5F, -0.4F, 1.5F) == low);
    CHECK(!stage.below(0.5F, 0.4F));
    CHECK(!cast_ray(stage.world, {{-0.5F, -0.4F, 0}, world_up}));

    Stage::placement(high).m_scale = {-3, 3, 3};
    CHECK(stage.below(2, -2.5F) == high);
    CHECK(std::abs(held_by(cast_ray(stage.world, {{2, -2.5F, 10}, -world_up})).distance - 8) <
          1e-4F);
    check_close(held_by(local_bounds_of(high)).max, {1, 1, 0});
    Stage::placement(high).m_scale = {0, 0, 0};
    CHECK(stage.below(-0.5F, -0.4F) == low);
}

TEST_CASE("an object with no mesh is picked by its marker") {
    Stage stage;
    const GameObject floor = stage.add({0, 0, 0});
    const GameObject empty = stage.add({-0.5F, -0.5F, 0}, false);
    const Lens lens(from_above, pane);
    const glm::vec2 pixel = held_by(lens.pixel_of({-0.5F, -0.5F, 0}));
    CHECK(object_at(stage.world, lens, pixel + glm::vec2(4, 0), 5) == empty);
    CHECK(object_at(stage.world, lens, pixel + glm::vec2(6, 0), 5) == floor);
    CHECK(!object_at(stage.world, lens, {110, 60}, 5));
}

TEST_CASE("the handles move an object along an axis or in a plane") {
    const Transform start{};
    check_close(to_glm(drag_between(Tool::Move, start, {0.8F, 0, 0}, {2.1F, 0, 0}).m_position),
                {1.3F, 0, 0});
    check_close(
        to_glm(drag_between(Tool::Move, start, {0, 0, 0.8F}, {0, 0, 2.1F}, true).m_position),
        {0, 0, 1.25F});
    check_close(
        to_glm(drag_between(Tool::Move, start, {-0.4F, -0.4F, 0}, {1.6F, 0.6F, 0}).m_position),
        {2, 1, 0});

    const Vector3 strayed = drag_between(Tool::Move, start, {0.8F, 0, 0}, {3, 1, 1}).m_position;
    CHECK((strayed.x > 1 && strayed.y == 0 && strayed.z == 0));
    // Above the horizon, the mouse points at no place on the ground.
    check_close(to_glm(drag_between(Tool::Move, start, {-0.4F, -0.4F, 0}, {9, 9, 8}).m_position),
                {0, 0, 0});
}

TEST_CASE("the handles turn an object about the world's axes, and scale it along its own") {
    Transform start{};
    start.m_rotation = from_glm(glm::angleAxis(glm::radians(90.0F), glm::vec3(1, 0, 0)));
    start.m_scale = {1, 2, 3};
    const auto on_ring = [](float degrees) {
        return glm::angleAxis(glm::radians(degrees), world_up) * glm::vec3(-0.6F, -0.8F, 0);
    };
    const glm::quat turned =
        to_glm(drag_between(Tool::Rotate, start, on_ring(0), on_ring(86), true).m_rotation);
    check_close(turned * glm::vec3(1, 0, 0), {0, 1, 0});
    check_close(turned * glm::vec3(0, 1, 0), {0, 0, 1});

    // Its own Y points up.
    const Vector3 taller = drag_between(Tool::Scale, start, {0, 0, 0.5F}, {0, 0, 1.5F}).m_scale;
    CHECK((taller.x == 1 && taller.y > 3.5F && taller.z == 3));
    CHECK(drag_between(Tool::Scale, start, {0, 0, 0.5F}, {0, 0, -9}).m_scale.y > 0);
    check_close(
        to_glm(
            drag_between(Tool::Move, start, {0, -0.9F, 0}, {0, -2.9F, 0}, false, true).m_position),
        {0, -2, 0});
}

/// A text field beside a viewport. Events come in bursts, as they do after a slow frame.
struct Desk : Stage {
    Desk() {
        world.set_editor_mode(true);
        run_frames(2);
    }

    void move(const glm::vec2& pixel) { ui.send({MouseMoved{pixel}}); }
    void button(bool is_down, int which = 0) { ui.send({ButtonChanged{which, is_down}}); }
    void click(const glm::vec2& pixel) {
        move(pixel);
        button(true);
        button(false);
    }
    void tap(KeyCode key, Modifiers modifiers = {}) {
        ui.send({KeyChanged{key, true}, modifiers});
        ui.send({KeyChanged{key, false}});
    }
    void type(std::string_view capitals) {
        for (const char letter : capitals) {
            ui.send({KeyChanged{KeyCode{letter}, true}});
            ui.send({TextTyped{static_cast<char32_t>(letter)}});
            ui.send({KeyChanged{KeyCode{letter}, false}});
        }
    }

    [[nodiscard]] glm::vec2 pixel_of(const glm::vec3& point) const {
        return held_by(Lens(snapshot.view, held_by(snapshot.viewport)).pixel_of(point));
    }

    void run_frames(int frames = 40) {
        for (; frames > 0; --frames) {
            ui.begin_frame(step);
            ImGui::SetNextWindowPos({0, 0});
            ImGui::SetNextWindowSize({width, 600});
            ImGui::Begin("desk", nullptr,
                         ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground);
            if (ImGui::InputText("##field", field.data(), field.size(),
                                 ImGuiInputTextFlags_EnterReturnsTrue)) {
                happened.emplace_back(std::exchange(field, {}).data());
            }
            if (ui.was_pressed('Z', {.ctrl = true})) {
                happened.emplace_back("undo");
            }
            follow(view.draw(world, std::span(&selected, selected ? 1 : 0)));
            ImGui::End();
            run(1);
            view.present(world, snapshot);
            ui.end_frame(snapshot);
        }
    }

    void follow(const ViewportEvents& events) {
        selected = events.clicked.value_or(selected);
        if (events.dragged) {
            placement(selected) = *events.dragged;
        }
        if (events.drag_ended) {
            happened.emplace_back("drag");
        }
    }

    Ui ui{nullptr, {800, 600}, SANDBOX_DATA_DIR};
    Viewport view{ui};
    float width = 800;
    GameObject selected;
    std::array<char, 32> field{};
    support::Texts happened;
};

TEST_CASE("a burst of clicks, text and shortcuts keeps its order") {
    Desk desk;
    const glm::vec2 field(50, 15);
    desk.click(field);
    desk.type("WRONG");
    desk.tap(KeyCode{'Z'}, {.ctrl = true});
    desk.tap(KeyCode{'A'}, {.ctrl = true});
    desk.type("ONEXX");
    desk.tap(KeyCode::Backspace);
    desk.tap(KeyCode::Backspace);
    desk.tap(KeyCode::Enter);
    desk.tap(KeyCode{'Z'}, {.ctrl = true});
    desk.click(field);
    desk.type("TWO");
    desk.tap(KeyCode::Enter);
    desk.run_frames();
    CHECK(desk.happened == support::Texts{"ONE", "undo", "TWO"});
}

TEST_CASE("when the game takes the input, shortcuts that wait are kept") {
    InputQueue queue;
    const bool escapes = GENERATE(false, true);
    queue.push({KeyChanged{KeyCode::Delete, true}});
    queue.push({KeyChanged{KeyCode{'P'}, true}, {.ctrl = true}});
    queue.push({KeyChanged{escapes ? KeyCode::Escape : KeyCode::Tab, true}});
    queue.push({TextTyped{'a'}});
    CHECK(queue.skip_to_release() == escapes);
    std::vector<KeyCode> pressed;
    std::size_t typed = 0;
    for (int frame = 0; frame < 10; ++frame) {
        queue.advance(false);
        typed += queue.frame().text.size();
        if (const std::optional<KeyCode> key = queue.frame().pressed) {
            pressed.push_back(*key);
        }
    }
    CHECK(pressed == std::vector{KeyCode{'P'}});
    CHECK(typed == (escapes ? 1U : 0U));
}

TEST_CASE("the letter of a shortcut does not reach the game") {
    ShortcutKeys shortcuts;
    const InputState held{{Key::W, Key::S}, {}};
    shortcuts.note({KeyChanged{KeyCode{'W'}, true}});
    shortcuts.note({KeyChanged{KeyCode{'S'}, true}, {.ctrl = true}});
    // Ctrl is let go first, and S repeats.
    shortcuts.note({KeyChanged{.key = KeyCode{'S'}, .is_down = true, .is_repeat = true}});
    CHECK(shortcuts.removed_from(held).m_keys == std::set{Key::W});
    shortcuts.note({KeyChanged{KeyCode{'S'}, true}});
    CHECK(shortcuts.removed_from(held) == held);
}

TEST_CASE("in a narrow view the compass goes below the tool strip") {
    Desk desk;
    const auto height_of_compass = [&] {
        desk.run_frames(2);
        const auto& vertices = desk.snapshot.overlay.vertices;
        const auto found = std::ranges::find(vertices, palette::axes[2], &OverlayVertex::colour);
        REQUIRE(found != vertices.end());
        return found->position.y;
    };
    const float beside = height_of_compass();
    desk.width = 300;
    CHECK(height_of_compass() > beside + 20);
}

TEST_CASE("in the viewport a click selects, a handle drags, and Escape cancels") {
    Desk desk;
    const GameObject thing = desk.add({0, 0, 0});
    desk.run_frames(1);
    desk.click(desk.pixel_of({-0.5F, -0.5F, 0}));
    desk.run_frames();
    REQUIRE(desk.selected == thing);

    const bool cancels = GENERATE(false, true);
    desk.move(desk.pixel_of({0, 0, 0.7F}));
    desk.button(true);
    desk.move(desk.pixel_of({0, 0, 1.7F}));
    if (cancels) {
        desk.tap(KeyCode::Escape);
        desk.move(desk.pixel_of({0, 0, 2}));
    }
    desk.button(false);
    desk.run_frames();
    CHECK(std::abs(pose_of(thing).position.z - (cancels ? 0.0F : 1.0F)) < 0.03F);
    CHECK(desk.happened == support::Texts{"drag"});
    CHECK(desk.selected == thing);

    desk.click({700, 200});
    desk.run_frames();
    CHECK(!desk.selected);
}

TEST_CASE("the editor's camera flies, focuses, and is kept while the game plays") {
    Desk desk;
    const View first = desk.snapshot.view;
    desk.move({400, 300});
    desk.type("W");
    desk.run_frames();
    CHECK(desk.snapshot.view.eye == first.eye);
    desk.button(true, 1);
    desk.type("W");
    desk.move({500, 300});
    desk.button(false, 1);
    desk.run_frames();
    CHECK(desk.snapshot.view.eye.x > first.eye.x);
    CHECK(desk.snapshot.view.forward.y < -0.1F);

    desk.selected = desk.add({40, 30, 20});
    desk.type("F");
    desk.run_frames();
    const View focused = desk.snapshot.view;
    check_close(glm::normalize(glm::vec3(40, 30, 20) - focused.eye), focused.forward);
    CHECK(glm::distance(focused.eye, {40, 30, 20}) < 5);

    desk.world.set_editor_mode(false);
    desk.run_frames(1);
    CHECK(desk.snapshot.view.eye == first.eye);
    desk.world.set_editor_mode(true);
    desk.run_frames(1);
    CHECK(desk.snapshot.view.eye == focused.eye);
}

} // namespace
} // namespace sandbox::viewport
