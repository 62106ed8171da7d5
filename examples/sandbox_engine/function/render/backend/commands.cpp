#include "function/render/backend/commands.hpp"

#include <utility>

namespace sandbox::render {

Commands::Commands(const Device& device)
    : m_device(&device),
      m_pool(device->createCommandPool({.queueFamilyIndex = device.queue_family()})),
      m_buffer(std::move(
          device->allocateCommandBuffers({.commandPool = *m_pool, .commandBufferCount = 1})[0])),
      m_fence(device->createFence({})) {}

const vk::raii::CommandBuffer& Commands::begin() {
    wait();
    m_pool.reset();
    m_buffer.begin({.flags = vk::CommandBufferUsageFlagBits::eOneTimeSubmit});
    return m_buffer;
}

void Commands::submit(vk::Semaphore after, vk::Semaphore done) {
    m_buffer.end();
    const vk::SemaphoreSubmitInfo before{.semaphore = after,
                                         .stageMask = vk::PipelineStageFlagBits2::eTransfer};
    const vk::CommandBufferSubmitInfo work{.commandBuffer = *m_buffer};
    const vk::SemaphoreSubmitInfo signal{.semaphore = done,
                                         .stageMask = vk::PipelineStageFlagBits2::eAllCommands};
    m_device->queue().submit2(vk::SubmitInfo2{.waitSemaphoreInfoCount = after ? 1U : 0U,
                                              .pWaitSemaphoreInfos = &before,
                                              .commandBufferInfoCount = 1,
                                              .pCommandBufferInfos = &work,
                                              .signalSemaphoreInfoCount = done ? 1U : 0U,
                                              .pSignalSemaphoreInfos = &signal},
                              *m_fence);
    m_is_pending = true;
}

void Commands::wait() {
    if (std::exchange(m_is_pending, false)) {
        // With no time limit, it succeeds or throws.
        std::ignore = (*m_device)->waitForFences(*m_fence, VK_TRUE, UINT64_MAX);
        (*m_device)->resetFences(*m_fence);
    }
}

} // namespace sandbox::render
