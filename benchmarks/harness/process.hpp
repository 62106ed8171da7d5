#pragma once

#include <string>
#include <vector>

namespace bench {

using Command = std::vector<std::string>;

/// Returns what the program printed, and throws if it fails.
std::string run_program(const Command& command);

} // namespace bench
