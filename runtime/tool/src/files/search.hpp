#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace reflgen::tool {

struct Found {
    /// Relative to the folder, and sorted.
    std::vector<std::filesystem::path> files;
    /// False if a folder could not be read, or if there are no files. That has been reported.
    bool is_complete = true;
};

/// The files under a folder that match a glob or, with no globs, that are named as JSON or begin as
/// binary. It passes over names that begin with a dot, links to folders, and `left_out`.
Found find_data_files(const std::filesystem::path& folder, const std::vector<std::string>& globs,
                      const std::filesystem::path& left_out = {});

} // namespace reflgen::tool
