#pragma once

#include <reflgen/result.hpp>

#include <filesystem>
#include <string>
#include <string_view>

namespace sandbox {

/// A service of the world: what gameplay asks of its game, for after this frame. What is empty is
/// not asked for.
struct GameRequests {
    std::filesystem::path save;
    std::filesystem::path load;
    std::string travel;
    bool quits = false;
};

/// In the user's data folder. Scripts give only a name, since Lua runs in a root that is not
/// trusted.
reflgen::Result<std::filesystem::path> saved_game_file(const std::filesystem::path& root,
                                                       std::string_view name);

} // namespace sandbox
