#pragma once

#include <reflgen/result.hpp>

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace reflgen::detail {

/// How a binary file begins. Treating it as text, in any of the usual ways, would change this.
inline constexpr std::string_view binary_magic = "\x89RFG\r\n\x1A\n";
inline constexpr std::string_view json_extensions = ".json .jsonc";

/// In any case. `extensions` are in lower case, with spaces between.
bool has_extension(const std::filesystem::path& file, std::string_view extensions);

/// The name of our add-on that has the file's extension, such as "yaml". Else empty.
std::string_view add_on_for(const std::filesystem::path& file);

/// Whether it is a regular file that begins with the binary_magic.
bool begins_as_binary(const std::filesystem::path& file);

/// As UTF-8.
std::string path_text(const std::filesystem::path& file);

/// Refuses a file past the limit before it reads any of it. Pipes work too.
Result<std::string> read_file(const std::filesystem::path& file, std::size_t max_bytes);

/// Replaces the file in one step, and only once its new bytes are on the disk. Keeps its
/// permissions, and writes through a symbolic link.
Result<void> replace_file(const std::filesystem::path& file, std::string_view bytes);

} // namespace reflgen::detail
