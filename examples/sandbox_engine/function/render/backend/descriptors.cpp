#include "function/render/backend/descriptors.hpp"

namespace sandbox::render {

DescriptorLayout::DescriptorLayout(const Device& device,
                                   std::span<const vk::DescriptorType> bindings)
    : m_bindings(bindings.begin(), bindings.end()) {
    using enum vk::ShaderStageFlagBits;
    const auto count = static_cast<std::uint32_t>(bindings.size());
    std::vector<vk::DescriptorSetLayoutBinding> described(count);
    for (std::uint32_t binding = 0; binding < count; ++binding) {
        described[binding] = {binding, bindings[binding], 1, eVertex | eFragment | eCompute};
    }
    m_layout =
        device->createDescriptorSetLayout({.bindingCount = count, .pBindings = described.data()});
}

DescriptorSet::DescriptorSet(const Device& device, const DescriptorLayout& layout)
    : m_device(&device), m_layout(&layout) {
    std::vector<vk::DescriptorPoolSize> sizes;
    for (const vk::DescriptorType type : layout.bindings()) {
        sizes.push_back({type, 1});
    }
    m_pool =
        device->createDescriptorPool({.flags = vk::DescriptorPoolCreateFlagBits::eFreeDescriptorSet,
                                      .maxSets = 1,
                                      .poolSizeCount = static_cast<std::uint32_t>(sizes.size()),
                                      .pPoolSizes = sizes.data()});
    const vk::DescriptorSetLayout shape = layout.handle();
    m_set = std::move(device->allocateDescriptorSets(
        {.descriptorPool = *m_pool, .descriptorSetCount = 1, .pSetLayouts = &shape})[0]);
}

void DescriptorSet::set(std::uint32_t binding, vk::Buffer buffer) const {
    const vk::DescriptorBufferInfo whole{buffer, 0, VK_WHOLE_SIZE};
    update({.dstBinding = binding, .pBufferInfo = &whole});
}

void DescriptorSet::set(std::uint32_t binding, vk::ImageView image, vk::Sampler sampler) const {
    const vk::DescriptorImageInfo texture{sampler, image, vk::ImageLayout::eShaderReadOnlyOptimal};
    update({.dstBinding = binding, .pImageInfo = &texture});
}

void DescriptorSet::set_target(std::uint32_t binding, vk::ImageView image) const {
    const vk::DescriptorImageInfo target{{}, image, vk::ImageLayout::eGeneral};
    update({.dstBinding = binding, .pImageInfo = &target});
}

void DescriptorSet::update(vk::WriteDescriptorSet write) const {
    write.dstSet = *m_set;
    write.descriptorCount = 1;
    write.descriptorType = m_layout->bindings().at(write.dstBinding);
    (*m_device)->updateDescriptorSets(write, {});
}

} // namespace sandbox::render
