#include "function/render/backend/instance.hpp"

#include "core/log.hpp"

// After Vulkan's header, for its Vulkan functions.
#include <GLFW/glfw3.h>

#include <algorithm>
#include <atomic>
#include <stdexcept>

namespace sandbox::render {
namespace {

constexpr auto validation_layer = "VK_LAYER_KHRONOS_validation";

std::atomic<std::size_t> validation_message_count = 0;

// Newer headers give the callback C++ types for its parameters, and older ones C's.
constexpr auto log_validation = [](auto /*severity*/, auto /*type*/, const auto* data,
                                   void* /*user*/) -> VkBool32 {
    ++validation_message_count;
    log::error(data->pMessage);
    return VK_FALSE;
};

// General messages are the loader's, about drivers that are not in use.
constexpr vk::DebugUtilsMessengerCreateInfoEXT messenger_info{
    .messageSeverity = vk::DebugUtilsMessageSeverityFlagBitsEXT::eWarning |
                       vk::DebugUtilsMessageSeverityFlagBitsEXT::eError,
    .messageType = vk::DebugUtilsMessageTypeFlagBitsEXT::eValidation |
                   vk::DebugUtilsMessageTypeFlagBitsEXT::ePerformance,
    .pfnUserCallback = log_validation};

vk::raii::Context open_loader() {
    try {
        return {};
    } catch (const std::runtime_error&) {
        throw std::runtime_error(std::string("Vulkan's loader is missing; ") + driver_advice);
    }
}

std::vector<const char*> window_extensions() {
    std::uint32_t count = 0;
    const char** names = glfwGetRequiredInstanceExtensions(&count);
    if (names == nullptr) {
        throw std::runtime_error(std::string("no Vulkan driver can draw to a window; ") +
                                 driver_advice + " or --headless");
    }
    return {names, names + count};
}

bool has_validation_layer(const vk::raii::Context& loader) {
    return std::ranges::any_of(loader.enumerateInstanceLayerProperties(), [](const auto& layer) {
        return std::string_view(layer.layerName.data()) == validation_layer;
    });
}

vk::raii::Instance create_instance(const vk::raii::Context& loader, bool has_window,
                                   bool validate) {
    const vk::ApplicationInfo application{.pApplicationName = "reflgen-sandbox",
                                          .apiVersion = VK_API_VERSION_1_3};
    const auto synchronization = vk::ValidationFeatureEnableEXT::eSynchronizationValidation;
    // The messenger in this chain hears of making and destroying the instance itself.
    const vk::ValidationFeaturesEXT checks{.pNext = &messenger_info,
                                           .enabledValidationFeatureCount = 1,
                                           .pEnabledValidationFeatures = &synchronization};
    std::vector<const char*> extensions = has_window ? window_extensions() : decltype(extensions)();
    if (validate) {
        if (!has_validation_layer(loader)) {
            throw std::runtime_error("Vulkan's validation layers are missing; install the package "
                                     "vulkan-validationlayers, or leave out --validate");
        }
        extensions.push_back(VK_EXT_DEBUG_UTILS_EXTENSION_NAME);
        extensions.push_back(VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME);
    }
    try {
        return loader.createInstance(
            {.pNext = validate ? &checks : nullptr,
             .pApplicationInfo = &application,
             .enabledLayerCount = validate ? 1U : 0U,
             .ppEnabledLayerNames = &validation_layer,
             .enabledExtensionCount = static_cast<std::uint32_t>(extensions.size()),
             .ppEnabledExtensionNames = extensions.data()});
    } catch (const vk::IncompatibleDriverError&) {
        throw std::runtime_error(std::string("there is no Vulkan driver; ") + driver_advice);
    }
}

} // namespace

Instance::Instance(const Window* window, bool validate)
    : m_loader(open_loader()), m_instance(create_instance(m_loader, window != nullptr, validate)) {
    if (validate) {
        m_messenger = m_instance.createDebugUtilsMessengerEXT(messenger_info);
    }
    if (window != nullptr) {
        VkSurfaceKHR surface = VK_NULL_HANDLE;
        const VkResult result =
            glfwCreateWindowSurface(*m_instance, window->handle(), nullptr, &surface);
        if (result != VK_SUCCESS) {
            throw std::runtime_error("Vulkan cannot draw to the window (" +
                                     vk::to_string(vk::Result(result)) + "); pass --headless");
        }
        m_surface = vk::raii::SurfaceKHR(m_instance, surface);
    }
}

std::size_t Instance::validation_messages() { return validation_message_count; }

} // namespace sandbox::render
