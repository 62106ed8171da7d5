// What a user interface needs of a window. A game needs only input.hpp.
#pragma once

#include <glm/vec2.hpp>

#include <variant>

namespace sandbox {

/// Any key. That of a printable character has the code of its ASCII capital.
enum class KeyCode {
    Escape = 256,
    Enter,
    Tab,
    Backspace,
    Insert,
    Delete,
    Right,
    Left,
    Down,
    Up,
    PageUp,
    PageDown,
    Home,
    End,
    F1 = 290,
    F2,
    F3,
    F4,
    F5,
    F6,
    F7,
    F8,
    F9,
    F10,
    F11,
    F12,
    LeftShift = 340,
    LeftCtrl,
    LeftAlt,
    LeftSuper,
    RightShift,
    RightCtrl,
    RightAlt,
    RightSuper,
};

struct Modifiers {
    bool ctrl = false;
    bool shift = false;
    bool alt = false;

    bool operator==(const Modifiers&) const = default;
};

struct MouseMoved {
    /// In pixels from the top left corner.
    glm::vec2 position;
};

struct MouseLeft {};

struct ButtonChanged {
    /// 0 is left, 1 right and 2 middle.
    int button;
    bool is_down;
    /// Whether this press follows the last as quickly as in a double click.
    bool is_quick_repeat = false;
};

struct WheelTurned {
    glm::vec2 notches;
};

struct KeyChanged {
    KeyCode key;
    bool is_down;
    /// Whether the system repeats a key that is held.
    bool is_repeat = false;
};

struct TextTyped {
    char32_t character;
};

struct WindowEvent {
    std::variant<MouseMoved, MouseLeft, ButtonChanged, WheelTurned, KeyChanged, TextTyped> what;
    /// Those that are held once it has happened.
    Modifiers modifiers{};
    /// Whether the mouse was captured just before it.
    bool was_captured = false;
};

enum class CursorShape { Arrow, Text, Hand, Sideways, UpAndDown };

} // namespace sandbox
