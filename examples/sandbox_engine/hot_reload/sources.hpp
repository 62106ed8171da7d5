// Finds the scripts under a root.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

namespace sandbox {

bool is_identifier(std::string_view name);

/// ROOT/scripts/NAME/NAME.cxx
std::filesystem::path script_source(const std::filesystem::path& root, const std::string& name);

bool is_script(const std::filesystem::path& root, const std::string& name);

/// For each script, a text that changes whenever one of its C++ files does, or a header under
/// scripts/ that belongs to no script.
using ScriptStamps = std::map<std::string, std::string>;

/// It warns of a .cxx file that belongs to no script.
ScriptStamps stamp_scripts(const std::filesystem::path& root);

} // namespace sandbox
