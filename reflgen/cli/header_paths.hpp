// Where a header's outputs go, and how they include it. Neither may depend on an absolute path.
#pragma once

#include "source/files.hpp"

#include <filesystem>
#include <string>

namespace reflgen::cli {

/// Relative to the root, with slashes.
std::string relative_path(const std::filesystem::path& header, const std::filesystem::path& root);

/// The outputs' path without its ending. ".." becomes "__", to stay inside the output folder.
/// cmake/ReflGen.cmake works out the same.
std::string output_stem(const std::string& relative_path);

/// The shortest spelling from one of the folders that finds the header, or else its relative path.
std::string include_spelling(const std::filesystem::path& header, const std::filesystem::path& root,
                             const std::vector<std::filesystem::path>& folders,
                             const source::SearchPath& search);

} // namespace reflgen::cli
