// What a compiler knows without being told.
#pragma once

#include "model/diagnostics.hpp"
#include "scan/flags.hpp"

#include <map>
#include <optional>

namespace reflgen::scan {

struct CompilerFacts {
    std::string target;
    /// By name: the parameters, if any, then '=' and the replacement.
    std::map<std::string, std::string, std::less<>> macros;
    /// With links resolved.
    std::vector<std::filesystem::path> quote_folders;
    std::vector<std::filesystem::path> angle_folders;
    /// The GCC whose library Clang chose.
    std::filesystem::path gcc_folder;
};

/// For GCC, Clang and those that take their flags. Empty, with a warning, if it does not answer.
std::optional<CompilerFacts> ask_compiler(const Words& command, model::Diagnostics& diagnostics);

/// Empty if libclang refuses one of the arguments.
std::optional<CompilerFacts> ask_libclang(Words arguments);

} // namespace reflgen::scan
