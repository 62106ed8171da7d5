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

    /// Of its C++ standard, such as "202002L".
    [[nodiscard]] std::string_view standard_date() const;
};

/// For GCC, Clang, cl and those that take their flags. Empty, with a warning, if it does not
/// answer. cl tells no folders.
std::optional<CompilerFacts> ask_compiler(const Words& command, Dialect dialect,
                                          model::Diagnostics& diagnostics);

/// Empty if libclang refuses one of the arguments.
std::optional<CompilerFacts> ask_libclang(const Words& arguments);

/// To standard error, as a compiler would. It prints no macros if libclang refuses an argument.
void print_libclang_facts(Words arguments);

/// reflgen's own command for that, which is not in its help.
inline constexpr const char* ask_libclang_command = "ask-libclang";

} // namespace reflgen::scan
