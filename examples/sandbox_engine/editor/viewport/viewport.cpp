#include "editor/viewport/viewport.hpp"

#include "editor/viewport/drawing.hpp"
#include "editor/viewport/group_drag.hpp"
#include "function/camera/free_camera.hpp"
#include "function/transform/transforms.hpp"

#include <imgui.h>

#include <algorithm>

namespace sandbox {
namespace viewport {
namespace {

/// In pixels, before Ui::scale.
constexpr float handle_length = 90;
constexpr float mouse_reach = 9;
constexpr float margin = 8;
constexpr float compass_reach = 44;

glm::vec2 pixels(const ImVec2& vector) { return {vector.x, vector.y}; }
glm::vec2 mouse() { return pixels(ImGui::GetMousePos()); }

InputState flying_input(const Ui& ui, float width) {
    const ImGuiIO& io = ImGui::GetIO();
    InputState input{{}, {io.MouseDelta.x / width, io.MouseDelta.y / width}};
    for (const auto& [code, key] : game_keys) {
        if (ui.is_down(code)) {
            input.m_keys.insert(key);
        }
    }
    if (io.KeyShift) {
        input.m_keys.insert(Key::LeftShift);
    }
    return input;
}

GameObject last_of(std::span<const GameObject> selection) {
    return selection.empty() ? GameObject() : selection.back();
}

} // namespace
} // namespace viewport

viewport::EditorCamera& Viewport::camera(World& world) {
    return m_camera ? *m_camera : m_camera.emplace(configured_view(world.assets()));
}

ViewportEvents Viewport::draw(World& world, std::span<const GameObject> selection) {
    const glm::vec2 corner = viewport::pixels(ImGui::GetCursorScreenPos());
    m_area = {corner, corner + glm::max(viewport::pixels(ImGui::GetContentRegionAvail()), 1.0F)};
    ViewportEvents events;
    if (world.is_editor_mode()) {
        edit(world, selection, events);
    } else {
        play(events);
    }
    return events;
}

void Viewport::present(World& world, RenderSnapshot& snapshot) {
    world.present(snapshot);
    if (world.is_editor_mode()) {
        snapshot.view = camera(world).view();
    }
    m_view = snapshot.view;
    snapshot.viewport = m_area;
}

void Viewport::focus_on(GameObject object) {
    if (!object) {
        return;
    }
    const std::optional<Transform> transform = viewport::world_transform_of(object);
    const Pose pose = transform ? to_glm(*transform) : Pose();
    const Bounds bounds =
        viewport::local_bounds_of(object).value_or(Bounds{glm::vec3(-0.5F), glm::vec3(0.5F)});
    viewport::EditorCamera& flying = camera(object.world());
    flying.fly_to({flying.view(), m_area},
                  pose.matrix() * glm::vec4((bounds.min + bounds.max) / 2.0F, 1),
                  glm::length((bounds.max - bounds.min) * pose.scale) / 2);
}

glm::vec3 Viewport::point_under(World& world, std::optional<glm::vec2> screen) const {
    const viewport::Ray ray = lens().ray_through(screen.value_or(lens().middle()));
    if (const std::optional<viewport::Surface> surface = viewport::cast_ray(world, ray)) {
        return ray.at(surface->distance);
    }
    constexpr float farthest_ground = 50;
    constexpr float in_the_air = 6;
    const std::optional<float> ground = ray.distance_to_plane(glm::vec3(0), world_up);
    return ray.at(ground && *ground < farthest_ground ? *ground : in_the_air);
}

viewport::HandleFrame Viewport::handle_frame(const Pose& pose) const {
    return frame_for(m_tool, pose, m_uses_own_axes, viewport::handle_length * m_ui.scale());
}

std::optional<viewport::Handle> Viewport::handle_under_mouse(GameObject selected) const {
    const std::optional<Transform> transform = viewport::world_transform_of(selected);
    if (!transform || !ImGui::IsItemHovered()) {
        return std::nullopt;
    }
    return handle_at(shapes_of(m_tool, handle_frame(to_glm(*transform)), lens()), viewport::mouse(),
                     viewport::mouse_reach * m_ui.scale());
}

void Viewport::cover_area() const {
    const glm::vec2 corner(m_area.min);
    ImGui::SetCursorScreenPos({corner.x, corner.y});
    ImGui::InvisibleButton("scene", {lens().size().x, lens().size().y},
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);
}

void Viewport::play(ViewportEvents& events) {
    end_gesture(events);
    cover_area();
    if (ImGui::IsItemActivated()) {
        m_ui.give_input_to_game();
    }
    events.input = m_ui.game_input();
    viewport::draw_label(
        m_ui.has_game_input() ? "Escape or Left Alt frees the mouse" : "Click to control the game",
        {lens().middle().x, static_cast<float>(m_area.max.y) - viewport::margin * m_ui.scale()},
        {0.5F, 1}, m_ui.scale());
}

void Viewport::edit(World& world, std::span<const GameObject> selection, ViewportEvents& events) {
    const GameObject selected = viewport::last_of(selection);
    m_ui.take_input_back();
    // The strip comes first to get the mouse, and is drawn last to be on top.
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.ChannelsSplit(2);
    list.ChannelsSetCurrent(1);
    const glm::vec2 inset = glm::vec2(m_area.min) + viewport::margin * m_ui.scale();
    ImGui::SetCursorScreenPos({inset.x, inset.y});
    draw_tool_strip(m_tool, m_uses_own_axes, m_ui.scale());
    const glm::vec2 strip_end = viewport::pixels(ImGui::GetItemRectMax());
    list.ChannelsSetCurrent(0);
    cover_area();

    m_view = camera(world).view();
    if (m_gesture != Gesture::None) {
        continue_gesture(world, selected, events);
    } else if (ImGui::IsItemActivated()) {
        begin_gesture(world, selected);
    } else if (const float notches = ImGui::GetIO().MouseWheel;
               notches != 0 && ImGui::IsItemHovered()) {
        aim_at_mouse(world);
        camera(world).dolly(lens().ray_through(viewport::mouse()).direction, notches);
    } else if (!ImGui::IsAnyItemActive()) {
        take_shortcuts(selected);
    }
    camera(world).advance(m_drag ? 0 : ImGui::GetIO().DeltaTime);
    m_view = camera(world).view();

    draw_over_scene(world, selection, events);
    // In a narrow view, the compass goes below the strip.
    const float reach = viewport::compass_reach * m_ui.scale();
    const auto right = static_cast<float>(m_area.max.x);
    const float top =
        strip_end.x > right - 2 * reach ? strip_end.y : static_cast<float>(m_area.min.y);
    draw_compass(lens(), {right - reach, top + reach}, m_ui.scale());
    list.ChannelsMerge();
}

void Viewport::take_shortcuts(GameObject selected) {
    using enum viewport::Tool;
    for (const auto& [letter, tool] : {std::pair('W', Move), {'E', Rotate}, {'R', Scale}}) {
        if (m_ui.was_pressed(letter)) {
            m_tool = tool;
        }
    }
    if (m_ui.was_pressed('X')) {
        m_uses_own_axes = !m_uses_own_axes;
    }
    if (m_ui.was_pressed('F')) {
        focus_on(selected);
    }
}

void Viewport::aim_at_mouse(World& world) {
    const viewport::Ray ray = lens().ray_through(viewport::mouse());
    if (const std::optional<viewport::Surface> surface = viewport::cast_ray(world, ray)) {
        camera(world).set_subject_depth(lens().depth_of(ray.at(surface->distance)));
    }
}

void Viewport::begin_gesture(World& world, GameObject selected) {
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Right)) {
        m_gesture = Gesture::Look;
        m_ui.hold_mouse(true);
    } else if (ImGui::IsMouseClicked(ImGuiMouseButton_Middle)) {
        m_gesture = Gesture::Pan;
        aim_at_mouse(world);
    } else if (const std::optional<viewport::Handle> handle = handle_under_mouse(selected)) {
        const Transform start = viewport::world_transform_of(selected).value_or(Transform());
        m_gesture = Gesture::Handle;
        m_drag.emplace(*handle, handle_frame(to_glm(start)), lens(), viewport::mouse(), start);
        m_dragged = selected;
    } else {
        m_gesture = Gesture::Click;
    }
}

void Viewport::continue_gesture(World& world, GameObject selected, ViewportEvents& events) {
    const ImGuiIO& io = ImGui::GetIO();
    if (!ImGui::IsItemActive()) {
        // On release, so that a field that was being typed in has finished with the old selection.
        if (m_gesture == Gesture::Click && ImGui::IsItemHovered()) {
            events.clicked = viewport::object_at(world, lens(), viewport::mouse(),
                                                 viewport::mouse_reach * m_ui.scale());
        }
        end_gesture(events);
    } else if (m_gesture == Gesture::Look) {
        camera(world).steer(viewport::flying_input(m_ui, lens().size().x), io.DeltaTime);
    } else if (m_gesture == Gesture::Pan) {
        camera(world).pan(lens(), viewport::pixels(io.MouseDelta));
    } else if (m_gesture == Gesture::Handle) {
        continue_drag(selected, events);
    } else if (ImGui::IsMouseDragging(ImGuiMouseButton_Left)) {
        end_gesture(events);
    }
}

void Viewport::continue_drag(GameObject selected, ViewportEvents& events) {
    const ImGuiIO& io = ImGui::GetIO();
    if (!m_drag || selected != m_dragged || !viewport::world_transform_of(selected)) {
        end_gesture(events);
    } else if (m_ui.was_pressed(KeyCode::Escape, {io.KeyCtrl, io.KeyShift, io.KeyAlt})) {
        if (m_has_dragged) {
            events.dragged = m_drag->start();
        }
        end_gesture(events);
    } else if (ImGui::IsMouseDragging(ImGuiMouseButton_Left, 2)) {
        // Letting go of Ctrl just before the button must not undo the snapping.
        if (viewport::pixels(io.MouseDelta) != glm::vec2(0) || io.KeyCtrl) {
            m_drag->move_to(viewport::mouse(), io.KeyCtrl);
        }
        m_has_dragged = true;
        events.dragged = m_drag->result();
    }
}

void Viewport::end_gesture(ViewportEvents& events) {
    if (std::exchange(m_gesture, Gesture::None) == Gesture::Look) {
        m_ui.hold_mouse(false);
    }
    events.drag_ended = std::exchange(m_has_dragged, false);
    m_drag.reset();
}

void Viewport::draw_over_scene(World& world, std::span<const GameObject> selection,
                               const ViewportEvents& events) const {
    const GameObject selected = viewport::last_of(selection);
    const float scale = m_ui.scale();
    const glm::vec2 low(m_area.min);
    const glm::vec2 high(m_area.max);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect({low.x, low.y}, {high.x, high.y});
    draw_markers(markers_in_view(world, lens()), selected, scale);

    for (const GameObject& other : selection.first(selection.size() - (selected ? 1 : 0))) {
        if (const auto bounds = viewport::local_bounds_of(other)) {
            draw_outline(lens(), *bounds, current_pose_of(other).matrix(), scale);
        }
    }
    const std::optional<Transform> transform =
        events.dragged ? events.dragged : viewport::world_transform_of(selected);
    const Pose pose = transform ? to_glm(*transform) : Pose();
    if (const auto bounds = selected ? viewport::local_bounds_of(selected) : std::nullopt) {
        draw_outline(lens(), *bounds, pose.matrix(), scale);
    }
    if (transform) {
        const auto hovered =
            m_gesture == Gesture::None ? handle_under_mouse(selected) : std::nullopt;
        draw_handles(shapes_of(m_tool, handle_frame(pose), lens()),
                     m_drag ? m_drag->handle() : hovered, scale);
    }
    if (m_drag && !m_drag->summary().empty()) {
        viewport::draw_label(m_drag->summary(), viewport::mouse() + 16 * scale, {0, 0}, scale);
    }
    list.PopClipRect();
}

} // namespace sandbox
