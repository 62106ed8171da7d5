#pragma once

#include <reflgen/result.hpp>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace sandbox {

class AssetManager;

/// RGBA pixels, top row first.
struct ImageAsset {
    std::uint32_t width = 0;
    std::uint32_t height = 0;
    /// Whether a channel is a float, and not a byte.
    bool is_hdr = false;
    std::vector<std::byte> pixels;
};

/// Null if the file is missing or broken, which draws one warning. The caller knows what suits as
/// a stand-in.
const ImageAsset* load_image(AssetManager& assets, const std::string& url);

reflgen::Result<void> save_png(const std::filesystem::path& file, const ImageAsset& image);

} // namespace sandbox
