#pragma once

#include "platform/input.hpp"
#include "platform/window_event.hpp"

#include <reflgen/result.hpp>

#include <glm/vec2.hpp>

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

struct GLFWcursor;
struct GLFWwindow;

namespace sandbox {

/// The program's one window.
class Window {
public:
    static reflgen::Result<std::unique_ptr<Window>> open(glm::uvec2 size, const std::string& title);

    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// For the renderer, which makes a surface of it.
    [[nodiscard]] GLFWwindow* handle() const { return m_handle; }
    /// In pixels. Zero while the window is minimized.
    [[nodiscard]] glm::uvec2 size() const;
    /// How much larger than usual the user wants text to be.
    [[nodiscard]] float content_scale() const;
    [[nodiscard]] bool should_close() const;
    /// Forgets that the user asked to close it.
    void cancel_close();
    void set_title(const std::string& title);

    /// Handles the events so far. There is input only while the mouse is captured, which Left Alt
    /// toggles, Escape ends and a click begins.
    InputState poll();
    /// What the last poll returned.
    [[nodiscard]] const InputState& input() const { return m_input; }
    /// All that the last poll handled, in order.
    [[nodiscard]] const std::vector<WindowEvent>& events() const { return m_events; }

    /// While this is off, only `capture_mouse` begins a capture.
    void set_captures_mouse(bool is_on);
    /// A captured mouse is hidden, and no edge stops it.
    void capture_mouse(bool is_captured);
    [[nodiscard]] bool is_mouse_captured() const { return m_is_captured; }
    void set_cursor(CursorShape shape);

    [[nodiscard]] std::string clipboard() const;
    void set_clipboard(const std::string& text);

private:
    explicit Window(GLFWwindow* handle);

    void on_key(int key, int action, int modifiers);
    void on_button(int button, int action, int modifiers);
    void on_move(glm::dvec2 cursor);
    void record(decltype(WindowEvent::what) what, int modifiers = 0);
    InputState read_input();

    GLFWwindow* m_handle;
    bool m_captures_mouse = true;
    bool m_is_captured = false;
    std::optional<glm::dvec2> m_cursor;
    /// Pressed since the last poll, though they may be up again.
    std::set<int> m_tapped;
    InputState m_input;
    std::vector<WindowEvent> m_events;
    std::vector<WindowEvent> m_incoming;
    /// In seconds.
    double m_last_poll = 0;
    std::optional<double> m_last_click;
    CursorShape m_shape = CursorShape::Arrow;
    std::map<CursorShape, GLFWcursor*> m_shapes;
};

} // namespace sandbox
