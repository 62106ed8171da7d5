#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace reflgen::cli {

/// The command line. main.cpp says what each option means.
struct Options {
    std::vector<std::string> headers;
    std::vector<std::string> watched;
    std::vector<std::string> compiler_flags;
    std::filesystem::path output;
    std::filesystem::path root = ".";
    std::filesystem::path config;
    std::filesystem::path templates;
    std::filesystem::path build_folder;
    std::filesystem::path state;
    std::filesystem::path lock;
    std::filesystem::path new_lock;
    std::string lock_target;
    std::string target;
    std::string export_macro;
    bool check = false;
    bool print_lock = false;
    bool prune = false;
    bool depend_on_outputs = false;
};

} // namespace reflgen::cli
