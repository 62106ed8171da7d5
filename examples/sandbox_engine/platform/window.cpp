#include "platform/window.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <array>
#include <utility>

namespace sandbox {
namespace {

constexpr std::array<std::pair<int, Key>, 10> key_codes{{
    {GLFW_KEY_W, Key::W},
    {GLFW_KEY_A, Key::A},
    {GLFW_KEY_S, Key::S},
    {GLFW_KEY_D, Key::D},
    {GLFW_KEY_Q, Key::Q},
    {GLFW_KEY_E, Key::E},
    {GLFW_KEY_F, Key::F},
    {GLFW_KEY_V, Key::V},
    {GLFW_KEY_SPACE, Key::Space},
    {GLFW_KEY_LEFT_SHIFT, Key::LeftShift},
}};

reflgen::Error cannot_open_window() {
    const char* cause = nullptr;
    glfwGetError(&cause);
    return reflgen::Error(
        "cannot open a window (" + std::string(cause != nullptr ? cause : "no cause given") +
        "); with no display, pass --headless to render without one, or --no-render");
}

Window& window_of(GLFWwindow* handle) {
    return *static_cast<Window*>(glfwGetWindowUserPointer(handle));
}

} // namespace

reflgen::Result<std::unique_ptr<Window>> Window::open(glm::uvec2 size, const std::string& title) {
    if (glfwInit() != GLFW_TRUE) {
        return cannot_open_window();
    }
    glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
    GLFWwindow* handle = glfwCreateWindow(static_cast<int>(size.x), static_cast<int>(size.y),
                                          title.c_str(), nullptr, nullptr);
    if (handle == nullptr) {
        const reflgen::Error error = cannot_open_window();
        glfwTerminate();
        return error;
    }
    return std::unique_ptr<Window>(new Window(handle));
}

Window::Window(GLFWwindow* handle) : m_handle(handle) {
    glfwSetWindowUserPointer(handle, this);
    glfwSetKeyCallback(handle,
                       [](GLFWwindow* self, int key, int /*code*/, int action, int /*modifiers*/) {
                           if (action == GLFW_PRESS) {
                               window_of(self).on_key(key);
                           }
                       });
    glfwSetMouseButtonCallback(handle,
                               [](GLFWwindow* self, int /*button*/, int /*action*/,
                                  int /*modifiers*/) { window_of(self).capture_mouse(true); });
    capture_mouse(true);
}

Window::~Window() { glfwTerminate(); }

glm::uvec2 Window::size() const {
    glm::ivec2 pixels(0);
    if (glfwGetWindowAttrib(m_handle, GLFW_ICONIFIED) == GLFW_FALSE) {
        glfwGetFramebufferSize(m_handle, &pixels.x, &pixels.y);
    }
    return pixels;
}

bool Window::should_close() const { return glfwWindowShouldClose(m_handle) == GLFW_TRUE; }

void Window::set_title(const std::string& title) { glfwSetWindowTitle(m_handle, title.c_str()); }

void Window::on_key(int key) {
    m_tapped.insert(key);
    if (key == GLFW_KEY_LEFT_ALT || key == GLFW_KEY_ESCAPE) {
        capture_mouse(key == GLFW_KEY_LEFT_ALT && !m_is_captured);
    }
}

void Window::capture_mouse(bool is_captured) {
    if (std::exchange(m_is_captured, is_captured) != is_captured) {
        glfwSetInputMode(m_handle, GLFW_CURSOR,
                         is_captured ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
        m_cursor.reset();
    }
}

InputState Window::poll() {
    m_tapped.clear();
    // With nothing to draw, the swapchain does not pace the loop.
    constexpr double idle_seconds = 1.0 / 60;
    size().x == 0 ? glfwWaitEventsTimeout(idle_seconds) : glfwPollEvents();

    InputState state;
    if (!m_is_captured) {
        return state;
    }
    for (const auto& [code, key] : key_codes) {
        if (glfwGetKey(m_handle, code) == GLFW_PRESS || m_tapped.contains(code)) {
            state.m_keys.insert(key);
        }
    }
    glm::dvec2 cursor(0);
    glfwGetCursorPos(m_handle, &cursor.x, &cursor.y);
    int width = 0;
    glfwGetWindowSize(m_handle, &width, nullptr);
    if (m_cursor && width > 0) {
        const glm::vec2 look = (cursor - *m_cursor) / static_cast<double>(width);
        state.m_look = {look.x, look.y};
    }
    m_cursor = cursor;
    return state;
}

} // namespace sandbox
