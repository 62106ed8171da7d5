// Where a header's outputs go, and how they include it. Neither may depend on an absolute path.
#pragma once

#include "scan/flags.hpp"

#include <filesystem>
#include <string>

namespace reflgen::cli {

/// Relative to the root, with slashes.
std::string relative_path(const std::filesystem::path& header, const std::filesystem::path& root);

/// The outputs' path without its ending. ".." becomes "__", to stay inside the output folder.
/// cmake/ReflGen.cmake works out the same.
std::string output_stem(const std::string& relative_path);

/// The shortest spelling that the include folders resolve to the header, or else its relative path.
std::string include_spelling(const std::filesystem::path& header, const std::filesystem::path& root,
                             const scan::Flags& flags);

/// Whether the file's text may hold an annotation. cmake/ReflGen.cmake asks the same.
bool looks_annotated(const std::filesystem::path& header);

} // namespace reflgen::cli
