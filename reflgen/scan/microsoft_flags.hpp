// The command line of cl and clang-cl.
#pragma once

#include "scan/command_line.hpp"

namespace reflgen::scan {

/// By its name, as Clang tells.
bool is_microsoft_compiler(std::string_view program);

/// Each flag with its value, spelled with '-'. Those that name a folder or a forced include get
/// GCC's names, but for -imsvc. Inputs, outputs and warnings are left out.
std::vector<Words> microsoft_options(const Words& words);

} // namespace reflgen::scan
