#pragma once

#include "function/render/backend/buffer.hpp"

#include <algorithm>
#include <bit>
#include <optional>
#include <stdexcept>

namespace sandbox::render {

/// An array for shaders that is written anew for each frame, and grows as it must.
template <typename T> class StreamBuffer {
public:
    /// Only while the GPU is not reading it. Write each element whole, and read none.
    std::span<T> rewrite(const Device& device, std::size_t count) {
        const std::size_t size = std::max<std::size_t>(count, 1) * sizeof(T);
        if (!m_buffer || m_buffer->bytes().size() < size) {
            // A shader is given all of the buffer.
            const std::size_t limit = device.properties().limits.maxStorageBufferRange;
            if (size > limit) {
                throw std::runtime_error(
                    "a frame has " + std::to_string(count) +
                    " instances, joints or particles, and this device's limit is " +
                    std::to_string(limit / sizeof(T)));
            }
            using enum vk::BufferUsageFlagBits;
            m_buffer.emplace(device, std::min(std::bit_ceil(size), limit),
                             eUniformBuffer | eStorageBuffer | eIndirectBuffer,
                             Buffer::Place::Shared);
        }
        return {reinterpret_cast<T*>(m_buffer->bytes().data()), count};
    }

    /// It may change at each `rewrite`, and is null before the first.
    [[nodiscard]] vk::Buffer handle() const { return m_buffer ? m_buffer->handle() : vk::Buffer(); }

private:
    std::optional<Buffer> m_buffer;
};

} // namespace sandbox::render
