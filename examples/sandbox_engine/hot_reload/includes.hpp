// Reads what a script includes.
#pragma once

#include <filesystem>
#include <set>
#include <string>

namespace sandbox {

struct ScriptIncludes {
    /// The scripts whose public headers, or other headers, it includes.
    std::set<std::string> scripts;
    /// The other #include lines of its .cxx file, with their conditions, which its own public
    /// header needs too. The text changes whenever one of the user's headers that they reach does.
    std::string lines;
};

ScriptIncludes read_includes(const std::filesystem::path& root, const std::string& name);

} // namespace sandbox
