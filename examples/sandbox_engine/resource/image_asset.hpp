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

/// An image with a longer side, or with more bytes, is refused.
inline constexpr std::uint32_t max_image_side = 8192;
inline constexpr std::size_t max_image_bytes = std::size_t{256} << 20U;

/// Reads only the header: enough to warn of a file that is missing, too large or no image.
bool check_image(AssetManager& assets, const std::string& url);

/// Null if the file is missing or broken, which draws one warning. The caller knows what suits as
/// a stand-in.
const ImageAsset* load_image(AssetManager& assets, const std::string& url);

reflgen::Result<void> save_png(const std::filesystem::path& file, const ImageAsset& image);

} // namespace sandbox
