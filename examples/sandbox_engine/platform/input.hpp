#pragma once

#include "core/vector.hpp"

#include <reflgen/annotations.hpp>

#include <set>

namespace sandbox {

enum class Key { W, A, S, D, Q, E, F, V, Space, LeftShift };

/// What the player does during one frame.
STRUCT(InputState) {
    /// The keys that are down.
    std::set<Key> m_keys;
    /// How far the mouse moves, right and down, in widths of the window.
    Vector2 m_look;

    bool operator==(const InputState& other) const {
        return m_keys == other.m_keys && m_look.x == other.m_look.x && m_look.y == other.m_look.y;
    }
};

/// This frame's input, and what has changed since the last.
class Input {
public:
    void advance(const InputState& next) {
        m_before = m_now;
        m_now = next;
    }

    [[nodiscard]] bool is_down(Key key) const { return m_now.m_keys.contains(key); }
    [[nodiscard]] bool was_pressed(Key key) const {
        return is_down(key) && !m_before.m_keys.contains(key);
    }
    [[nodiscard]] const InputState& now() const { return m_now; }
    [[nodiscard]] Vector2 look() const { return m_now.m_look; }

private:
    InputState m_now;
    InputState m_before;
};

} // namespace sandbox
