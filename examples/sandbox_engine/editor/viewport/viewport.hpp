#pragma once

#include "editor/ui/ui.hpp"
#include "editor/viewport/editor_camera.hpp"
#include "editor/viewport/handle_drag.hpp"
#include "function/framework/world.hpp"

#include <optional>

namespace sandbox {

/// What the user did in the viewport during one frame.
struct ViewportEvents {
    /// It tests false for a click on nothing.
    std::optional<GameObject> clicked;
    /// Where in the world the handles put the object that has them. When a drag is cancelled, where
    /// it began.
    std::optional<Transform> dragged;
    bool drag_ended = false;
    /// For World::tick. There is some only while the game has the mouse and keys.
    InputState input;
};

/// The editor's view of a world. It changes no object itself, and its camera outlasts the world.
class Viewport {
public:
    explicit Viewport(Ui& ui) : m_ui(ui) {}

    /// Fills the rest of the current ImGui window, which must have no background. The last item is
    /// all of that area, so it can be a drop target. The last of the selection has the handles.
    ViewportEvents draw(World& world, std::span<const GameObject> selection);
    /// In place of World::present.
    void present(World& world, RenderSnapshot& snapshot);

    /// Flies the camera to the object.
    void focus_on(GameObject object);
    /// A place for a new object: on what is seen at this pixel, or in the middle.
    [[nodiscard]] glm::vec3 point_under(World& world, std::optional<glm::vec2> screen) const;

private:
    /// What a held mouse button is doing.
    enum class Gesture { None, Click, Handle, Look, Pan };

    viewport::EditorCamera& camera(World& world);
    [[nodiscard]] viewport::Lens lens() const { return {m_view, m_area}; }
    [[nodiscard]] viewport::HandleFrame handle_frame(const Pose& pose) const;
    [[nodiscard]] std::optional<viewport::Handle> handle_under_mouse(GameObject selected) const;
    void cover_area() const;

    void play(ViewportEvents& events);
    void edit(World& world, std::span<const GameObject> selection, ViewportEvents& events);
    void take_shortcuts(GameObject selected);
    void begin_gesture(World& world, GameObject selected);
    void continue_gesture(World& world, GameObject selected, ViewportEvents& events);
    void continue_drag(GameObject selected, ViewportEvents& events);
    void end_gesture(ViewportEvents& events);
    void aim_at_mouse(World& world);
    void draw_over_scene(World& world, std::span<const GameObject> selection,
                         const ViewportEvents& events) const;

    Ui& m_ui;
    PixelRect m_area;
    /// The one on show: the camera's, or the game's.
    View m_view;
    std::optional<viewport::EditorCamera> m_camera;
    viewport::Tool m_tool = viewport::Tool::Move;
    bool m_uses_own_axes = false;

    Gesture m_gesture = Gesture::None;
    std::optional<viewport::HandleDrag> m_drag;
    /// Only compared, since its world may be gone.
    GameObject m_dragged;
    bool m_has_dragged = false;
};

} // namespace sandbox
