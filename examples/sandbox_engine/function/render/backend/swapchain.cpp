#include "function/render/backend/swapchain.hpp"

#include <algorithm>
#include <stdexcept>

namespace sandbox::render {
namespace {

/// Pictures already have their gamma, so the format must not add it. Every device can blit to
/// these.
vk::SurfaceFormatKHR choose_format(const std::vector<vk::SurfaceFormatKHR>& offered) {
    using enum vk::Format;
    for (const vk::Format format : {eB8G8R8A8Unorm, eR8G8B8A8Unorm, eA8B8G8R8UnormPack32,
                                    eA2B10G10R10UnormPack32, eR5G6B5UnormPack16}) {
        const vk::SurfaceFormatKHR wanted{format, vk::ColorSpaceKHR::eSrgbNonlinear};
        if (std::ranges::count(offered, wanted) > 0) {
            return wanted;
        }
    }
    throw std::runtime_error("the window offers no plain RGB format; pass --headless");
}

vk::Extent2D choose_size(const vk::SurfaceCapabilitiesKHR& surface, const glm::uvec2& window) {
    if (surface.currentExtent.width != UINT32_MAX) {
        return surface.currentExtent;
    }
    return {std::clamp(window.x, surface.minImageExtent.width, surface.maxImageExtent.width),
            std::clamp(window.y, surface.minImageExtent.height, surface.maxImageExtent.height)};
}

} // namespace

vk::Extent2D Swapchain::follow(const glm::uvec2& window_size) {
    if (window_size.x == 0 || window_size.y == 0) {
        return {};
    }
    if (m_is_stale || window_size != m_window_size) {
        m_window_size = window_size;
        recreate();
    }
    return m_size;
}

void Swapchain::recreate() {
    m_device->waitIdle();
    const vk::SurfaceFormatKHR format =
        choose_format(m_device.physical().getSurfaceFormatsKHR(m_surface));
    const auto surface = m_device.physical().getSurfaceCapabilitiesKHR(m_surface);
    if (!(surface.supportedUsageFlags & vk::ImageUsageFlagBits::eTransferDst)) {
        throw std::runtime_error("the driver cannot copy a picture to the window; pass --headless");
    }
    m_size = choose_size(surface, m_window_size);
    m_is_stale = true;
    if (m_size.width == 0 || m_size.height == 0) {
        return;
    }
    const std::uint32_t most_images =
        surface.maxImageCount == 0 ? UINT32_MAX : surface.maxImageCount;
    const auto alpha_modes = static_cast<std::uint32_t>(surface.supportedCompositeAlpha);
    m_swapchain = m_device->createSwapchainKHR(
        {.surface = m_surface,
         .minImageCount = std::clamp(3U, surface.minImageCount, most_images),
         .imageFormat = format.format,
         .imageColorSpace = format.colorSpace,
         .imageExtent = m_size,
         .imageArrayLayers = 1,
         .imageUsage = vk::ImageUsageFlagBits::eTransferDst,
         .preTransform = surface.currentTransform,
         // The lowest bit is opaque where that is offered, and our alpha is 1 anyway.
         .compositeAlpha = vk::CompositeAlphaFlagBitsKHR(alpha_modes & -alpha_modes),
         .presentMode = vk::PresentModeKHR::eFifo,
         .clipped = VK_TRUE,
         .oldSwapchain = *m_swapchain});
    const auto images = m_swapchain.getImages();
    m_images.assign(images.begin(), images.end());
    m_drawn.clear();
    while (m_drawn.size() < m_images.size()) {
        m_drawn.push_back(m_device->createSemaphore({}));
    }
    m_is_stale = false;
}

void Swapchain::present(Image& picture, Commands& commands, vk::Semaphore acquired) {
    std::uint32_t index = 0;
    try {
        // Its members have other names in newer headers.
        const auto [result, next] = m_swapchain.acquireNextImage(UINT64_MAX, acquired);
        index = next;
    } catch (const vk::OutOfDateKHRError&) {
        m_is_stale = true;
        commands.submit();
        return;
    }

    const CommandBuffer& buffer = commands.buffer();
    const vk::ImageSubresourceRange all{vk::ImageAspectFlagBits::eColor, 0, 1, 0, 1};
    picture.use_as(buffer, use::copy_source);
    change_use(buffer, m_images[index], all, {use::Layout::eUndefined, use::Stage::eTransfer, {}},
               use::copy_target);
    blit(buffer, {picture.handle(), picture.size()}, {m_images[index], m_size});
    change_use(buffer, m_images[index], all, use::copy_target,
               {use::Layout::ePresentSrcKHR, use::Stage::eAllCommands, {}});
    commands.submit(acquired, *m_drawn[index]);

    try {
        m_is_stale = m_device.queue().presentKHR({.waitSemaphoreCount = 1,
                                                  .pWaitSemaphores = &*m_drawn[index],
                                                  .swapchainCount = 1,
                                                  .pSwapchains = &*m_swapchain,
                                                  .pImageIndices = &index}) != vk::Result::eSuccess;
    } catch (const vk::OutOfDateKHRError&) {
        m_is_stale = true;
    }
}

} // namespace sandbox::render
