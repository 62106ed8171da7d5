#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace bench {

std::string read_file(const std::filesystem::path& file);
void write_file(const std::filesystem::path& file, std::string_view text);

} // namespace bench
