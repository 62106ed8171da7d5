#pragma once

#include "function/render/backend/buffer.hpp"
#include "function/render/backend/commands.hpp"
#include "function/render/backend/image.hpp"

namespace sandbox::render {

struct BufferSlice {
    vk::Buffer buffer;
    vk::DeviceSize offset = 0;
};

/// Copies to and from the device. It has its own commands, so it can be used in the middle of a
/// pass; flush it before the frame is submitted.
class Staging {
public:
    explicit Staging(const Device& device) : m_device(device), m_commands(device) {}

    void upload(std::span<const std::byte> bytes, BufferSlice target);
    /// Fills all layers and levels, and leaves the image ready to be sampled.
    void upload(std::span<const std::byte> bytes, std::uint32_t layers, Image& target);
    /// Waits for the uploads, if there are any.
    void flush();

    /// The image has four bytes a pixel.
    std::vector<std::byte> download(Image& source);

private:
    /// The copy from the result is to be recorded next.
    vk::Buffer stage(std::span<const std::byte> bytes);

    const Device& m_device;
    Commands m_commands;
    std::vector<Buffer> m_staged;
    std::size_t m_staged_bytes = 0;
};

} // namespace sandbox::render
