#pragma once

#include "platform/window.hpp"

#include <vulkan/vulkan_raii.hpp>

namespace sandbox::render {

inline constexpr auto driver_advice =
    "install your GPU's Vulkan driver, or the packages libvulkan1 and mesa-vulkan-drivers, which "
    "can draw with no GPU; or pass --no-render";

/// The loader, the instance and the window's surface. Like all the backend, it fails by throwing.
class Instance {
public:
    /// The window may be null.
    Instance(const Window* window, bool validate);

    /// Of all instances so far.
    static std::size_t validation_messages();

    [[nodiscard]] const vk::raii::Instance& handle() const { return m_instance; }
    /// Null with no window.
    [[nodiscard]] vk::SurfaceKHR surface() const { return *m_surface; }

private:
    vk::raii::Context m_loader;
    vk::raii::Instance m_instance;
    vk::raii::DebugUtilsMessengerEXT m_messenger{nullptr};
    vk::raii::SurfaceKHR m_surface{nullptr};
};

} // namespace sandbox::render
