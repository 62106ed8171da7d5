#pragma once

#include <reflgen/annotations.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace sandbox {

STRUCT(StatusRow) {
    std::string m_name;
    /// Such as a score.
    std::string m_value;
    /// 0xRRGGBB, as it is shown.
    std::uint32_t m_colour = 0xFFFFFF;
    /// Whether it is about the player at this machine.
    bool m_is_local = false;
};

/// What a player is shown of a game. What is empty is left out.
STRUCT(GameStatus) {
    /// Each new one is also logged.
    std::string m_headline{};
    std::string m_detail{};
    /// The seconds that are left.
    std::optional<unsigned> m_clock{};
    std::vector<StatusRow> m_rows{};
    /// For this player alone.
    std::string m_notice{};
};

} // namespace sandbox
