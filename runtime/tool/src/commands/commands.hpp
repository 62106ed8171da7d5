// Each command reports its own problems, and returns whether it succeeded.
#pragma once

#include <reflgen/context.hpp>
#include <reflgen/type.hpp>

#include <filesystem>
#include <string>
#include <vector>

namespace reflgen::tool {

/// The command line. run_tool.cpp says what each option means.
struct Options {
    std::string type;
    std::filesystem::path input;
    std::filesystem::path output;
    std::filesystem::path base;
    std::filesystem::path name;
    std::vector<std::filesystem::path> files;
    std::vector<std::string> globs;
    std::string extension;
    bool strict = false;
};

struct Job {
    const Options& options;
    const Type& type;
    const Context& context;
};

bool convert_file(const Job& job);
bool convert_folder(const Job& job);
bool validate(const Job& job);
/// False if there are any.
bool print_changes(const Job& job);
bool merge_files(const Job& job);

} // namespace reflgen::tool
