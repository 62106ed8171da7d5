#pragma once

#include "function/render/backend/device.hpp"

namespace sandbox::render {

using CommandBuffer = vk::raii::CommandBuffer;

/// One side of a barrier.
struct ImageUse {
    vk::ImageLayout layout = vk::ImageLayout::eUndefined;
    vk::PipelineStageFlags2 stages;
    vk::AccessFlags2 access;
};

namespace use {
using Access = vk::AccessFlagBits2;
using Layout = vk::ImageLayout;
using Stage = vk::PipelineStageFlagBits2;

inline constexpr ImageUse colour_target{
    Layout::eColorAttachmentOptimal, Stage::eColorAttachmentOutput,
    Access::eColorAttachmentRead | Access::eColorAttachmentWrite};
inline constexpr ImageUse depth_target{
    Layout::eDepthStencilAttachmentOptimal, Stage::eEarlyFragmentTests | Stage::eLateFragmentTests,
    Access::eDepthStencilAttachmentRead | Access::eDepthStencilAttachmentWrite};
inline constexpr ImageUse sampled{Layout::eShaderReadOnlyOptimal,
                                  Stage::eFragmentShader | Stage::eComputeShader,
                                  Access::eShaderRead};
inline constexpr ImageUse compute_target{Layout::eGeneral, Stage::eComputeShader,
                                         Access::eShaderWrite};
inline constexpr ImageUse copy_source{Layout::eTransferSrcOptimal, Stage::eTransfer,
                                      Access::eTransferRead};
inline constexpr ImageUse copy_target{Layout::eTransferDstOptimal, Stage::eTransfer,
                                      Access::eTransferWrite};
} // namespace use

void change_use(const CommandBuffer& commands, vk::Image image,
                const vk::ImageSubresourceRange& range, const ImageUse& from, const ImageUse& to);

/// Scales one level of a colour image into another.
struct BlitSide {
    vk::Image image;
    vk::Extent2D size;
    std::uint32_t level = 0;
};
void blit(const CommandBuffer& commands, const BlitSide& from, const BlitSide& to,
          std::uint32_t layers = 1);

/// An image and a view of all of it. It remembers its last use, so that barriers name only the
/// next.
class Image {
public:
    struct Shape {
        vk::Extent2D size;
        vk::Format format;
        vk::ImageUsageFlags usage;
        bool has_mipmaps = false;
        bool is_cube = false;
    };

    Image(const Device& device, const Shape& shape);

    [[nodiscard]] vk::Image handle() const { return *m_image; }
    [[nodiscard]] vk::ImageView view() const { return *m_view; }
    [[nodiscard]] vk::Extent2D size() const { return m_size; }

    void use_as(const CommandBuffer& commands, const ImageUse& next);
    /// The same, but it need not keep its pixels.
    void overwrite_as(const CommandBuffer& commands, const ImageUse& next);
    /// From the first level, which was just copied to.
    void fill_mipmaps(const CommandBuffer& commands);

private:
    vk::Extent2D m_size;
    vk::ImageSubresourceRange m_range;
    ImageUse m_use;
    vk::raii::DeviceMemory m_memory{nullptr};
    vk::raii::Image m_image{nullptr};
    vk::raii::ImageView m_view{nullptr};
};

} // namespace sandbox::render
