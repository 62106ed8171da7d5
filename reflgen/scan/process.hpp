// This process and others. Each system has its own source file.
#pragma once

#include "scan/command_line.hpp"

#include <filesystem>
#include <string>

namespace reflgen::scan {

struct Printed {
    std::string text;
    bool has_succeeded = false;
};

/// Runs a program in the C locale, and takes both of its outputs. Its input is empty.
Printed run_program(const Words& command);

/// What print_libclang_facts writes for these arguments. No other thread may be running.
std::string libclang_report(const Words& arguments);

std::filesystem::path own_executable();

} // namespace reflgen::scan
