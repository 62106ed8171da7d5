#pragma once

#include <reflgen/result.hpp>

#include <span>
#include <string>
#include <vector>

namespace reflgen::cli {

using Arguments = std::vector<std::string>;

/// `@FILE` stands for the file's lines, until `--`: there it is the compiler's response file.
/// `SHELL:a b` is CMake's way to give two flags as one.
Result<Arguments> expand_arguments(std::span<char*> given);

} // namespace reflgen::cli
