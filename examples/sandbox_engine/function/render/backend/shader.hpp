#pragma once

#include "function/render/backend/device.hpp"

#include <filesystem>

namespace sandbox::render {

/// What a vertex shader asks of a mesh.
struct VertexInput {
    enum class Scalar { Float, Int, Uint };

    std::string name;
    std::uint32_t location;
    /// Each has four bytes.
    Scalar scalar;
    std::uint32_t components;
};

/// A SPIR-V file.
class Shader {
public:
    Shader(const Device& device, const std::filesystem::path& file);

    [[nodiscard]] vk::ShaderModule handle() const { return *m_module; }
    /// Empty unless it is a vertex shader.
    [[nodiscard]] const std::vector<VertexInput>& inputs() const { return m_inputs; }

private:
    std::vector<VertexInput> m_inputs;
    vk::raii::ShaderModule m_module{nullptr};
};

} // namespace sandbox::render
