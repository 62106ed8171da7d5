#pragma once

#include "platform/input.hpp"

#include <reflgen/result.hpp>

#include <glm/vec2.hpp>

#include <memory>
#include <optional>
#include <string>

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
    [[nodiscard]] bool should_close() const;
    void set_title(const std::string& title);

    /// Handles the events so far. There is input only while the mouse is captured, which Left Alt
    /// toggles, Escape ends and a click begins.
    InputState poll();

private:
    explicit Window(GLFWwindow* handle);

    void on_key(int key);
    void capture_mouse(bool is_captured);

    GLFWwindow* m_handle;
    bool m_is_captured = false;
    std::optional<glm::dvec2> m_cursor;
    /// Pressed since the last poll, though they may be up again.
    std::set<int> m_tapped;
};

} // namespace sandbox
