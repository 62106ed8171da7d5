// A script is native code, so a root's scripts run only once the user has trusted that root. That
// is noted among the user's settings, where no root can put it.
#pragma once

#include <reflgen/result.hpp>

#include <filesystem>
#include <string_view>

namespace sandbox {

bool is_trusted(const std::filesystem::path& root);
reflgen::Result<void> trust(const std::filesystem::path& root);

/// As create_script. If nothing else is under scripts/, all code there is the user's, so it also
/// trusts the root.
reflgen::Result<std::filesystem::path> create_own_script(const std::filesystem::path& root,
                                                         const std::filesystem::path& data,
                                                         std::string_view name);

} // namespace sandbox
