#pragma once

#include "scan/flags.hpp"

#include <functional>
#include <string>

namespace reflgen::scan {

struct Printed {
    std::string text;
    bool has_succeeded = false;
};

/// Runs a program in the C locale, and takes both of its outputs. Its input is empty.
Printed run_program(const Words& command);

/// What this process writes to standard error meanwhile. No other thread may be running.
std::string error_output_of(const std::function<void()>& work);

} // namespace reflgen::scan
