#pragma once

#include "flow/rules/game_status.hpp"
#include "resource/render_snapshot.hpp"

#include <filesystem>
#include <memory>

struct ImFontAtlas;

namespace sandbox {

/// Draws a game's status over the picture. It takes no input. Snapshots point to its image of the
/// fonts.
class Hud {
public:
    /// The text is sized for a picture of this height.
    Hud(const std::filesystem::path& data, unsigned height);
    Hud(const Hud&) = delete;
    Hud& operator=(const Hud&) = delete;
    ~Hud();

    /// Replaces the overlay.
    void draw(const GameStatus& status, glm::uvec2 size, Overlay& overlay) const;

private:
    float m_scale;
    std::unique_ptr<ImFontAtlas> m_fonts;
    ImageAsset m_glyphs;
};

} // namespace sandbox
