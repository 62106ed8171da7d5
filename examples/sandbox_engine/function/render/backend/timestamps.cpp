#include "function/render/backend/timestamps.hpp"

#include <utility>

namespace sandbox::render {

Timestamps::Timestamps(const Device& device)
    : m_nanoseconds_per_tick(device.properties().limits.timestampPeriod) {
    if (device.properties().limits.timestampComputeAndGraphics == VK_TRUE) {
        m_pool = device->createQueryPool(
            {.queryType = vk::QueryType::eTimestamp, .queryCount = most_marks});
    }
}

std::vector<double> Timestamps::restart(const vk::raii::CommandBuffer& commands) {
    std::vector<double> milliseconds;
    if (!*m_pool) {
        return milliseconds;
    }
    if (const std::uint32_t count = std::exchange(m_count, 0); count > 0) {
        const auto [result, ticks] =
            m_pool.getResults<std::uint64_t>(0, count, count * sizeof(std::uint64_t),
                                             sizeof(std::uint64_t), vk::QueryResultFlagBits::e64);
        for (std::uint32_t index = 1; result == vk::Result::eSuccess && index < count; ++index) {
            milliseconds.push_back(static_cast<double>(ticks[index] - ticks[index - 1]) *
                                   m_nanoseconds_per_tick / 1e6);
        }
    }
    commands.resetQueryPool(*m_pool, 0, most_marks);
    mark(commands);
    return milliseconds;
}

void Timestamps::mark(const vk::raii::CommandBuffer& commands) {
    if (*m_pool && m_count < most_marks) {
        commands.writeTimestamp2(vk::PipelineStageFlagBits2::eAllCommands, *m_pool, m_count++);
    }
}

} // namespace sandbox::render
