#pragma once

#include "function/render/backend/device.hpp"

#include <vector>

namespace sandbox::render {

/// Times the parts of one command buffer on the GPU.
class Timestamps {
public:
    explicit Timestamps(const Device& device);

    /// At the start of the buffer, once its last run has ended. Returns the milliseconds up to each
    /// mark of that run from the one before, or nothing if the device cannot tell.
    std::vector<double> restart(const vk::raii::CommandBuffer& commands);
    /// When all that was recorded so far has ended.
    void mark(const vk::raii::CommandBuffer& commands);

private:
    static constexpr std::uint32_t most_marks = 8;

    double m_nanoseconds_per_tick;
    /// Null if the device has none.
    vk::raii::QueryPool m_pool{nullptr};
    std::uint32_t m_count = 0;
};

} // namespace sandbox::render
