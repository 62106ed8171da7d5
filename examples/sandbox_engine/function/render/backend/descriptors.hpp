#pragma once

#include "function/render/backend/device.hpp"

#include <span>

namespace sandbox::render {

/// Bindings from 0, which all stages see.
class DescriptorLayout {
public:
    DescriptorLayout(const Device& device, std::span<const vk::DescriptorType> bindings);

    [[nodiscard]] vk::DescriptorSetLayout handle() const { return *m_layout; }
    [[nodiscard]] const std::vector<vk::DescriptorType>& bindings() const { return m_bindings; }

private:
    std::vector<vk::DescriptorType> m_bindings;
    vk::raii::DescriptorSetLayout m_layout{nullptr};
};

/// Set its bindings while the GPU is not reading it. Set all: lavapipe 22 crashes on an empty one,
/// even if no shader uses it.
class DescriptorSet {
public:
    DescriptorSet(const Device& device, const DescriptorLayout& layout);

    [[nodiscard]] vk::DescriptorSet handle() const { return *m_set; }

    void set(std::uint32_t binding, vk::Buffer buffer) const;
    void set(std::uint32_t binding, vk::ImageView image, vk::Sampler sampler) const;
    /// For a compute shader to write.
    void set_target(std::uint32_t binding, vk::ImageView image) const;

private:
    void update(vk::WriteDescriptorSet write) const;

    const Device* m_device;
    const DescriptorLayout* m_layout;
    vk::raii::DescriptorPool m_pool{nullptr};
    vk::raii::DescriptorSet m_set{nullptr};
};

} // namespace sandbox::render
