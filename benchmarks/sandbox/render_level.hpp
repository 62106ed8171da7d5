#pragma once

#include "resource/object.hpp"

#include <cstdint>
#include <filesystem>
#include <vector>

namespace bench {

struct RenderLevel {
    std::vector<sandbox::ObjectInstanceRes> objects;
    std::uint64_t triangles = 0;
};

/// A ground and 9,999 things on it, 3 m apart around the origin, of 8 meshes and 4 materials. Their
/// files are written under `root`.
RenderLevel make_render_level(const std::filesystem::path& root, std::uint32_t seed);

} // namespace bench
