#pragma once

#include "model/diagnostics.hpp"
#include "scan/command_line.hpp"

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace reflgen::scan {

/// Whose command line a compiler has.
enum class Dialect : std::uint8_t { Gnu, Microsoft };

/// A compiler's command line, without its inputs, outputs and warnings. Paths are absolute.
struct Flags {
    /// The program, with any words that follow it. Empty if it is not known.
    Words compiler;
    /// Each with its value.
    std::vector<Words> options;
    /// As #include lines. Given as flags, Clang would look for GCC's precompiled form of them.
    std::string forced_includes;
    /// Those of -I and -isystem.
    std::vector<std::filesystem::path> include_folders;
    /// Those of -isystem.
    std::vector<std::filesystem::path> system_folders;
    std::vector<std::string> response_files;

    [[nodiscard]] Dialect dialect() const;

    /// Set the compiler first, which says how they are spelled.
    void add(const Words& flags, const std::filesystem::path& working_folder,
             model::Diagnostics& diagnostics);

    /// Takes the command for this source from BUILD/compile_commands.json. For a file that is not
    /// there, Clang chooses the nearest.
    void add_from_database(const std::filesystem::path& build_folder,
                           const std::filesystem::path& source, model::Diagnostics& diagnostics);
};

} // namespace reflgen::scan
