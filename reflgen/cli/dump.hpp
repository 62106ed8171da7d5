#pragma once

#include "model/diagnostics.hpp"

#include <filesystem>

namespace reflgen::cli {

/// Prints a binary file's value as JSON.
void run_dump(const std::filesystem::path& file, model::Diagnostics& diagnostics);

} // namespace reflgen::cli
