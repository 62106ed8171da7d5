#include "function/render/backend/buffer.hpp"

namespace sandbox::render {

Buffer::Buffer(const Device& device, std::size_t size, vk::BufferUsageFlags usage, Place place)
    : m_buffer(device->createBuffer({.size = size, .usage = usage})) {
    using enum vk::MemoryPropertyFlagBits;
    const bool is_mapped = place != Place::Device;
    const auto needed = is_mapped ? eHostVisible | eHostCoherent : vk::MemoryPropertyFlags();
    const vk::MemoryRequirements requirements = m_buffer.getMemoryRequirements();
    m_memory = place == Place::Host ? device.allocate(requirements, needed)
                                    : device.allocate_local(requirements, needed);
    m_buffer.bindMemory(*m_memory, 0);
    if (is_mapped) {
        m_bytes = {static_cast<std::byte*>(m_memory.mapMemory(0, size)), size};
    }
}

} // namespace sandbox::render
