#pragma once

#include "function/render/backend/commands.hpp"
#include "function/render/backend/image.hpp"

namespace sandbox::render {

/// Shows pictures in the window.
class Swapchain {
public:
    Swapchain(const Device& device, vk::SurfaceKHR surface)
        : m_device(device), m_surface(surface) {}

    /// Starts anew if the window has changed. Returns the size to draw, which may be empty.
    vk::Extent2D follow(const glm::uvec2& window_size);

    /// Ends a frame: copies `picture` to the window, and submits `commands`. The semaphore is the
    /// frame's own. If the window has just changed, this one picture is not shown.
    void present(Image& picture, Commands& commands, vk::Semaphore acquired);

private:
    void recreate();

    const Device& m_device;
    vk::SurfaceKHR m_surface;
    glm::uvec2 m_window_size{0};
    vk::Extent2D m_size;
    bool m_is_stale = true;
    /// One for each image: only acquiring that again proves that its semaphore was waited for.
    std::vector<vk::raii::Semaphore> m_drawn;
    vk::raii::SwapchainKHR m_swapchain{nullptr};
    std::vector<vk::Image> m_images;
};

} // namespace sandbox::render
