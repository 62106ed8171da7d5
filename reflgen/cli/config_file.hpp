#pragma once

#include "model/diagnostics.hpp"
#include "model/settings.hpp"

#include <filesystem>

namespace reflgen::cli {

/// Reads a reflgen.yaml. Paths in it are relative to its folder.
model::Settings read_config(const std::filesystem::path& file, model::Diagnostics& diagnostics);

} // namespace reflgen::cli
