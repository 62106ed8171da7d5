#pragma once

#include "resource/object.hpp"

#include <cstdint>
#include <filesystem>
#include <vector>

namespace bench {

enum class Detail {
    /// From 18 to 72 triangles a mesh, much like the walls and stairs of Piccolo's level.
    Low,
    /// From 128 to 968.
    High
};

/// A ground and 9,999 things on it, 3 m apart around the origin, of 8 meshes and 4 materials. Their
/// files are written under `root`.
std::vector<sandbox::ObjectInstanceRes> make_render_level(const std::filesystem::path& root,
                                                          Detail detail, std::uint32_t seed);

} // namespace bench
