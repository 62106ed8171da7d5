#pragma once

#include <reflgen/result.hpp>

#include <filesystem>
#include <string_view>

namespace sandbox {

/// Writes ROOT/scripts/NAME/NAME.cxx, with a component and a system that work, and returns its
/// path. It never replaces a file.
reflgen::Result<std::filesystem::path> create_script(const std::filesystem::path& root,
                                                     const std::filesystem::path& data,
                                                     std::string_view name);

} // namespace sandbox
