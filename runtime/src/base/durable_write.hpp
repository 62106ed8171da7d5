#pragma once

#include <filesystem>
#include <string_view>
#include <system_error>

namespace reflgen::detail {

/// Writes a temporary file beside the target, flushes it to the disk, renames it over the target
/// and flushes that too. Each system has its own source file.
std::error_code write_and_rename(const std::filesystem::path& target, std::string_view bytes);

} // namespace reflgen::detail
