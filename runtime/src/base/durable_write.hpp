#pragma once

#include <filesystem>
#include <string_view>
#include <system_error>

namespace reflgen::detail {

/// Writes a temporary file beside the target, flushes it to the disk, renames it over the target
/// and flushes that too. Each system has its own source file.
std::error_code write_and_rename(const std::filesystem::path& target, std::string_view bytes);

/// On Windows it tries again for a second while another program has one of the two open, as virus
/// scanners and editors briefly do.
std::error_code rename_over(const std::filesystem::path& from, const std::filesystem::path& to);

} // namespace reflgen::detail
