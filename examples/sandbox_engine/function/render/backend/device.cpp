#include "function/render/backend/device.hpp"

#include <optional>
#include <stdexcept>

namespace sandbox::render {
namespace {

int preference_for(const vk::raii::PhysicalDevice& physical) {
    switch (physical.getProperties().deviceType) {
    case vk::PhysicalDeviceType::eDiscreteGpu: return 3;
    case vk::PhysicalDeviceType::eIntegratedGpu: return 2;
    case vk::PhysicalDeviceType::eCpu: return 0;
    default: return 1;
    }
}

std::optional<std::uint32_t> find_queue_family(const vk::raii::PhysicalDevice& physical,
                                               vk::SurfaceKHR surface) {
    const std::vector<vk::QueueFamilyProperties> families = physical.getQueueFamilyProperties();
    for (std::uint32_t family = 0; family < families.size(); ++family) {
        const vk::QueueFlags needed = vk::QueueFlagBits::eGraphics | vk::QueueFlagBits::eCompute;
        if ((families[family].queueFlags & needed) == needed &&
            (!surface || physical.getSurfaceSupportKHR(family, surface) == VK_TRUE)) {
            return family;
        }
    }
    return std::nullopt;
}

/// Vulkan lets a device have only a 24-bit format instead.
bool has_depth_format(const vk::raii::PhysicalDevice& physical) {
    return static_cast<bool>(physical.getFormatProperties(depth_format).optimalTilingFeatures &
                             vk::FormatFeatureFlagBits::eDepthStencilAttachment);
}

bool has_indirect_draws(const vk::raii::PhysicalDevice& physical) {
    const vk::PhysicalDeviceFeatures offered = physical.getFeatures();
    return offered.multiDrawIndirect == VK_TRUE && offered.drawIndirectFirstInstance == VK_TRUE;
}

std::vector<vk::raii::PhysicalDevice> list_devices(const Instance& instance) {
    try {
        return instance.handle().enumeratePhysicalDevices();
    } catch (const vk::InitializationFailedError&) {
        // So says the loader when it has drivers, and none finds its hardware.
        return {};
    }
}

} // namespace

Device::Choice Device::choose(const Instance& instance) {
    std::optional<Choice> best;
    std::string refusals;
    for (const vk::raii::PhysicalDevice& physical : list_devices(instance)) {
        const vk::PhysicalDeviceProperties properties = physical.getProperties();
        const std::string name = properties.deviceName.data();
        const std::optional<std::uint32_t> family = find_queue_family(physical, instance.surface());
        if (properties.apiVersion < VK_API_VERSION_1_3) {
            refusals += name + " has only Vulkan 1." +
                        std::to_string(VK_API_VERSION_MINOR(properties.apiVersion)) + "; ";
        } else if (!has_depth_format(physical)) {
            refusals += name + " has no 32-bit depth buffer; ";
        } else if (!has_indirect_draws(physical)) {
            refusals += name + " has no multi-draw indirect; ";
        } else if (!family) {
            refusals += name + " cannot draw to this display (try --headless); ";
        } else if (!best || preference_for(physical) > preference_for(best->physical)) {
            best.emplace(Choice{physical, *family});
        }
    }
    if (!best) {
        throw std::runtime_error("there is no Vulkan 1.3 device to use; " + refusals +
                                 driver_advice);
    }
    return *std::move(best);
}

Device::Device(const Instance& instance)
    : m_choice(choose(instance)), m_properties(physical().getProperties()) {
    const vk::PhysicalDeviceFeatures offered = physical().getFeatures();
    m_features.multiDrawIndirect = VK_TRUE;
    m_features.drawIndirectFirstInstance = VK_TRUE;
    m_features.fillModeNonSolid = offered.fillModeNonSolid;
    // Without it, an index may be good only up to 24 bits.
    m_features.fullDrawIndexUint32 = offered.fullDrawIndexUint32;
    // On a CPU it costs more than all the rest of a frame.
    if (m_properties.deviceType != vk::PhysicalDeviceType::eCpu) {
        m_features.samplerAnisotropy = offered.samplerAnisotropy;
    }
    const vk::PhysicalDeviceVulkan13Features required{.synchronization2 = VK_TRUE,
                                                      .dynamicRendering = VK_TRUE};
    const float priority = 1;
    const vk::DeviceQueueCreateInfo queue_info{
        .queueFamilyIndex = queue_family(), .queueCount = 1, .pQueuePriorities = &priority};
    const char* const swapchain = VK_KHR_SWAPCHAIN_EXTENSION_NAME;
    m_device = physical().createDevice({.pNext = &required,
                                        .queueCreateInfoCount = 1,
                                        .pQueueCreateInfos = &queue_info,
                                        .enabledExtensionCount = instance.surface() ? 1U : 0U,
                                        .ppEnabledExtensionNames = &swapchain,
                                        .pEnabledFeatures = &m_features});
    m_queue = m_device.getQueue(queue_family(), 0);
}

vk::raii::DeviceMemory Device::allocate_local(const vk::MemoryRequirements& requirements,
                                              vk::MemoryPropertyFlags needed) const {
    try {
        return allocate(requirements, needed | vk::MemoryPropertyFlagBits::eDeviceLocal);
    } catch (const vk::OutOfDeviceMemoryError&) {
        return allocate(requirements, needed);
    }
}

vk::raii::DeviceMemory Device::allocate(const vk::MemoryRequirements& requirements,
                                        vk::MemoryPropertyFlags needed) const {
    const vk::PhysicalDeviceMemoryProperties memory = physical().getMemoryProperties();
    for (std::uint32_t type = 0; type < memory.memoryTypeCount; ++type) {
        if ((requirements.memoryTypeBits & (1U << type)) != 0 &&
            (memory.memoryTypes[type].propertyFlags & needed) == needed) {
            return m_device.allocateMemory(
                {.allocationSize = requirements.size, .memoryTypeIndex = type});
        }
    }
    throw vk::OutOfDeviceMemoryError("no memory is " + vk::to_string(needed));
}

} // namespace sandbox::render
