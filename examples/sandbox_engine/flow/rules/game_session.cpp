#include "flow/rules/game_session.hpp"

#include <reflgen/json.hpp>

namespace sandbox {

reflgen::Result<void> GameSession::approve(const Player& player, const Url& options,
                                           std::size_t other_players) {
    if (!player.is_local && !m_password.empty() && options.option("password") != m_password) {
        return reflgen::Error("wrong password; give it as HOST:PORT?password=TEXT");
    }
    constexpr std::size_t longest_name = 64;
    const auto is_control = [](unsigned char byte) { return byte < ' ' || byte == 0x7F; };
    // JSON takes only UTF-8.
    if (player.name.empty() || player.name.size() > longest_name ||
        std::ranges::any_of(player.name, is_control) || !reflgen::json::write(player.name)) {
        return reflgen::Error("a player's name is 1 to 64 bytes of printable UTF-8");
    }
    if (other_players >= m_max_players) {
        return reflgen::Error("the server is full, with " + std::to_string(other_players) +
                              (other_players == 1 ? " player" : " players"));
    }
    return {};
}

} // namespace sandbox
