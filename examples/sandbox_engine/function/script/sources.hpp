// Finds the scripts under a root.
#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <string_view>

namespace sandbox {

bool is_identifier(std::string_view name);

/// ROOT/scripts/NAME/NAME.cxx
std::filesystem::path script_source(const std::filesystem::path& root, const std::string& name);

/// For each script, a text that changes whenever one of its C++ files does.
using ScriptStamps = std::map<std::string, std::string>;

/// It warns of a .cxx file that belongs to no script.
ScriptStamps stamp_scripts(const std::filesystem::path& root);

struct ScriptIncludes {
    /// The scripts whose public headers it includes.
    std::set<std::string> scripts;
    /// The other #include lines of its .cxx file, which its own public header needs too.
    std::string lines;
};

ScriptIncludes read_includes(const std::filesystem::path& root, const std::string& name);

} // namespace sandbox
