#pragma once

#include "function/render/backend/device.hpp"

#include <span>

namespace sandbox::render {

class Buffer {
public:
    enum class Place {
        /// Filled by a copy.
        Device,
        /// Mapped, for copies to and from the device.
        Host,
        /// Mapped, for shaders to read. It may be very slow for the CPU to read.
        Shared
    };

    Buffer(const Device& device, std::size_t size, vk::BufferUsageFlags usage, Place place);

    [[nodiscard]] vk::Buffer handle() const { return *m_buffer; }
    /// Empty unless it is mapped.
    [[nodiscard]] std::span<std::byte> bytes() const { return m_bytes; }

private:
    vk::raii::DeviceMemory m_memory{nullptr};
    vk::raii::Buffer m_buffer;
    std::span<std::byte> m_bytes;
};

} // namespace sandbox::render
