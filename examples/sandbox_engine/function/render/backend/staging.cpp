#include "function/render/backend/staging.hpp"

#include <algorithm>

namespace sandbox::render {
namespace {

vk::BufferImageCopy whole_first_level(const Image& image, std::uint32_t layers) {
    return {.imageSubresource = {vk::ImageAspectFlagBits::eColor, 0, 0, layers},
            .imageExtent = {image.size().width, image.size().height, 1}};
}

void show_copies_to(const CommandBuffer& commands, vk::PipelineStageFlags2 stages) {
    const vk::MemoryBarrier2 barrier{.srcStageMask = use::Stage::eTransfer,
                                     .srcAccessMask = use::Access::eTransferWrite,
                                     .dstStageMask = stages,
                                     .dstAccessMask = use::Access::eMemoryRead};
    commands.pipelineBarrier2({.memoryBarrierCount = 1, .pMemoryBarriers = &barrier});
}

} // namespace

vk::Buffer Staging::stage(std::span<const std::byte> bytes) {
    // A large level is not held twice over, and stays far from the limit on allocations.
    constexpr std::size_t most_bytes = 64 << 20;
    constexpr std::size_t most_buffers = 256;
    if (m_staged_bytes > most_bytes || m_staged.size() == most_buffers) {
        flush();
    }
    if (m_staged.empty()) {
        m_commands.begin();
    }
    const Buffer& staged = m_staged.emplace_back(
        m_device, bytes.size(), vk::BufferUsageFlagBits::eTransferSrc, Buffer::Place::Host);
    std::ranges::copy(bytes, staged.bytes().begin());
    m_staged_bytes += bytes.size();
    return staged.handle();
}

void Staging::upload(std::span<const std::byte> bytes, BufferSlice target) {
    const vk::Buffer staged = stage(bytes);
    m_commands.buffer().copyBuffer(staged, target.buffer,
                                   vk::BufferCopy{0, target.offset, bytes.size()});
}

void Staging::upload(std::span<const std::byte> bytes, std::uint32_t layers, Image& target) {
    const vk::Buffer staged = stage(bytes);
    const CommandBuffer& commands = m_commands.buffer();
    target.overwrite_as(commands, use::copy_target);
    commands.copyBufferToImage(staged, target.handle(), use::copy_target.layout,
                               whole_first_level(target, layers));
    target.fill_mipmaps(commands);
    target.use_as(commands, use::sampled);
}

void Staging::flush() {
    if (m_staged.empty()) {
        return;
    }
    show_copies_to(m_commands.buffer(), use::Stage::eVertexInput);
    m_commands.submit();
    m_commands.wait();
    m_staged.clear();
    m_staged_bytes = 0;
}

std::vector<std::byte> Staging::download(Image& source) {
    flush();
    const Buffer copy(m_device, std::size_t{4} * source.size().width * source.size().height,
                      vk::BufferUsageFlagBits::eTransferDst, Buffer::Place::Host);
    const CommandBuffer& commands = m_commands.begin();
    source.use_as(commands, use::copy_source);
    commands.copyImageToBuffer(source.handle(), use::copy_source.layout, copy.handle(),
                               whole_first_level(source, 1));
    show_copies_to(commands, use::Stage::eHost);
    m_commands.submit();
    m_commands.wait();
    return {copy.bytes().begin(), copy.bytes().end()};
}

} // namespace sandbox::render
