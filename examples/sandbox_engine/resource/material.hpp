#pragma once

#include <reflgen/annotations.hpp>

#include <string>

namespace sandbox {

/// A *.material.json file: the URLs of its textures. An empty one means none.
STRUCT(MaterialRes) {
    /// sRGB. The other textures are linear.
    std::string m_base_colour_texture_file;
    /// Green is roughness, and blue is metallic.
    std::string m_metallic_roughness_texture_file;
    /// In tangent space.
    std::string m_normal_texture_file;
    std::string m_occlusion_texture_file;
    std::string m_emissive_texture_file;
};

} // namespace sandbox
