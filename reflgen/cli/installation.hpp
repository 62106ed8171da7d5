#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace reflgen::cli {

std::filesystem::path own_executable();

/// The flags that find <reflgen/...>. They start from the executable, so the tree can be moved.
std::vector<std::string> own_include_flags();

} // namespace reflgen::cli
