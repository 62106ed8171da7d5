#pragma once

#include "platform/input.hpp"
#include "platform/window_event.hpp"

#include <array>
#include <deque>
#include <optional>
#include <set>
#include <string>

namespace sandbox {

bool is_function_key(KeyCode key);
/// Whether a game that has the mouse and keys keeps this event from the interface.
bool is_for_game(const WindowEvent& event);

/// Keeps the S of Ctrl+S from the game, however long it stays down.
class ShortcutKeys {
public:
    void note(const WindowEvent& event);
    [[nodiscard]] InputState removed_from(InputState input) const;

private:
    /// Those whose last press was with Ctrl.
    std::set<KeyCode> m_keys;
};

/// What the interface sees during one frame.
struct UiInput {
    /// Empty while it is outside the window.
    std::optional<glm::vec2> mouse;
    std::array<bool, 3> buttons{};
    Modifiers modifiers;
    std::set<KeyCode> held;

    /// The rest are of this frame alone.
    bool is_quick_repeat = false;
    glm::vec2 wheel{0};
    std::optional<KeyCode> pressed;
    std::u32string text;
};

/// ImGui looks at the input once a frame, so it would miss a click within one, and could not tell
/// whether Enter came before some text or after. This deals events out over as many frames as they
/// need.
class InputQueue {
public:
    void push(const WindowEvent& event);
    /// Takes the next frame's share. `is_typing` says that a text field has the keys.
    void advance(bool is_typing);
    [[nodiscard]] const UiInput& frame() const { return m_frame; }

    /// For when the game takes the input. Lets go of all that is held, and drops what waits and is
    /// for the game, up to an Escape or Left Alt. Returns whether there was one.
    bool skip_to_release();

private:
    /// Events of one kind can share a frame, but for Action.
    enum class Kind { Release, Move, Wheel, Text, Action };

    static Kind kind_of(const WindowEvent& event, bool is_typing);
    void apply(const WindowEvent& event, Kind kind);

    std::deque<WindowEvent> m_waiting;
    UiInput m_frame;
    /// Frames until a field that the last action may have opened is ready for keys.
    int m_frames_to_settle = 0;
};

} // namespace sandbox
