#pragma once

#include "function/render/backend/device.hpp"

namespace sandbox::render {

/// A command buffer that is recorded again and again, and the fence that says when it may be.
class Commands {
public:
    explicit Commands(const Device& device);

    /// Waits until the last submission has run, so what that used is free too.
    const vk::raii::CommandBuffer& begin();
    /// Its transfers wait for `after`. Either semaphore may be null.
    void submit(vk::Semaphore after = {}, vk::Semaphore done = {});
    void wait();

    [[nodiscard]] const vk::raii::CommandBuffer& buffer() const { return m_buffer; }

private:
    const Device* m_device;
    vk::raii::CommandPool m_pool;
    vk::raii::CommandBuffer m_buffer;
    vk::raii::Fence m_fence;
    bool m_is_pending = false;
};

} // namespace sandbox::render
