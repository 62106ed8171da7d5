#include "function/gameplay/game_requests.hpp"

#include "core/hash.hpp"
#include "function/framework/object_ids.hpp"
#include "platform/user_folders.hpp"

#include <algorithm>
#include <cctype>

namespace sandbox {

reflgen::Result<std::filesystem::path> saved_game_file(const std::filesystem::path& root,
                                                       std::string_view name) {
    constexpr std::size_t longest_name = 64;
    const auto is_plain = [](unsigned char letter) {
        return std::isalnum(letter) != 0 || letter == ' ' || letter == '-' || letter == '_';
    };
    if (name.empty() || name.size() > longest_name || !std::ranges::all_of(name, is_plain)) {
        return reflgen::Error('"' + std::string(name) +
                              "\" cannot name a saved game: use up to 64 letters, digits, spaces, "
                              "'-' and '_'");
    }
    std::error_code is_missing;
    const std::filesystem::path real = std::filesystem::canonical(root, is_missing);
    return user_folder("XDG_DATA_HOME", ".local/share") / "saves" /
           (real.filename().string() + '-' + id_from(stable_hash({real.native()}))) /
           (std::string(name) + ".save");
}

} // namespace sandbox
