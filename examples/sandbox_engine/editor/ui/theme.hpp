#pragma once

#include <cstdint>
#include <filesystem>

struct ImFont;

namespace sandbox {

/// Colours as ImGui's draw lists and PushStyleColor take them.
namespace palette {

constexpr std::uint32_t rgb(std::uint32_t hex, std::uint32_t opacity = 255) {
    return opacity << 24U | (hex & 0xFFU) << 16U | (hex & 0xFF00U) | hex >> 16U;
}

inline constexpr std::uint32_t text = rgb(0xDCDFE5);
inline constexpr std::uint32_t dim_text = rgb(0x868D9A);
inline constexpr std::uint32_t sunken = rgb(0x16181D);
inline constexpr std::uint32_t panel = rgb(0x21242B);
inline constexpr std::uint32_t raised = rgb(0x323741);
inline constexpr std::uint32_t accent = rgb(0x4C9AFF);
inline constexpr std::uint32_t selection = rgb(0xFFA630);
inline constexpr std::uint32_t success = rgb(0x6CCB7E);
inline constexpr std::uint32_t warning = rgb(0xF0C05A);
inline constexpr std::uint32_t error = rgb(0xF2706B);
/// X, Y and Z.
inline constexpr std::uint32_t axes[3] = {rgb(0xF0524F), rgb(0x7BD144), rgb(0x4590FF)};

} // namespace palette

/// Each has Latin, Greek and Cyrillic. `regular` and `bold` also have DejaVu's arrows, geometric
/// shapes and other symbols, from U+2190 to U+27BF, which serve as icons.
struct Fonts {
    ImFont* regular;
    ImFont* bold;
    ImFont* mono;
};

/// These two act on ImGui's current context. A font that is missing draws a warning, and ImGui's
/// own takes its place.
Fonts load_fonts(const std::filesystem::path& folder, float scale);
void apply_theme(float scale);

} // namespace sandbox
