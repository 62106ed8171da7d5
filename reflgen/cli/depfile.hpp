#pragma once

#include <filesystem>
#include <set>
#include <string>

namespace reflgen::cli {

/// A Make rule, as compilers write them for build tools.
std::string depfile_text(const std::filesystem::path& output, const std::set<std::string>& inputs);

} // namespace reflgen::cli
