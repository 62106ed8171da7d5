#pragma once

#include <reflgen/result.hpp>

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace reflgen::detail {

/// As UTF-8.
std::string path_text(const std::filesystem::path& file);

/// Refuses a file past the limit before it reads any of it. Pipes work too.
Result<std::string> read_file(const std::filesystem::path& file, std::size_t max_bytes);

/// Replaces the file in one step, and only once its new bytes are on the disk. Keeps its
/// permissions, and writes through a symbolic link.
Result<void> replace_file(const std::filesystem::path& file, std::string_view bytes);

} // namespace reflgen::detail
