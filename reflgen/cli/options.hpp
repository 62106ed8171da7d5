#pragma once

#include <reflgen/result.hpp>

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace reflgen::cli {

/// The command line. main.cpp says what each option means.
struct Options {
    std::vector<std::string> headers;
    /// Headers that count only if they turn out to be annotated.
    std::vector<std::string> watched;
    std::vector<std::string> compiler_flags;
    std::filesystem::path output;
    std::filesystem::path root = ".";
    std::filesystem::path config;
    std::filesystem::path templates;
    std::filesystem::path build_folder;
    /// The source whose command in the build folder is taken.
    std::filesystem::path flags_of;
    std::filesystem::path state;
    std::filesystem::path depfile;
    /// The folder of a build that runs this only when a file that was read has changed. A new file
    /// that __has_include would find is then no reason to scan, as it is none to compile.
    std::filesystem::path within_build;
    std::filesystem::path lock;
    std::filesystem::path new_lock;
    std::optional<std::string> compiler;
    std::string lock_target;
    std::string target;
    std::string export_macro;
    bool check = false;
    bool outline = false;
    bool print_lock = false;
    bool prune = false;
    bool depend_on_outputs = false;
    /// Write an empty source for each watched header that is not annotated, as the build expects.
    bool placeholders = false;
};

using Arguments = std::vector<std::string>;

/// `@FILE` stands for the file's lines, until `--`: there it is the compiler's response file.
/// `SHELL:a b` is CMake's way to give two flags as one.
Result<Arguments> expand_arguments(std::span<char*> given);

} // namespace reflgen::cli
