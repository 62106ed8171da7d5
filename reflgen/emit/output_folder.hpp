#pragma once

#include "emit/render.hpp"
#include "model/diagnostics.hpp"

#include <filesystem>
#include <string>

namespace reflgen::emit {

// With `prune`, files that our built-in templates wrote and that are no outputs any more count as
// differences.

/// Writes the outputs that differ, and leaves the others' times alone. None is replaced until all
/// have been written.
void write_outputs(const Outputs& outputs, const std::filesystem::path& folder, bool prune,
                   model::Diagnostics& diagnostics);

/// What write_outputs would change, as a unified diff.
std::string diff_outputs(const Outputs& outputs, const std::filesystem::path& folder, bool prune);

/// The hunks of a unified diff. Empty if the texts differ in nothing but their line ends.
std::string unified_diff(std::string_view before, std::string_view after);

} // namespace reflgen::emit
