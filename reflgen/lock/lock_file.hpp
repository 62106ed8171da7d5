#pragma once

#include "model/diagnostics.hpp"
#include "model/schema.hpp"

#include <filesystem>
#include <optional>
#include <string>

namespace reflgen::lock {

/// The number under this key goes up when an older reflgen could misjudge a lock.
inline constexpr std::string_view format_key = "reflgen_lock";
inline constexpr unsigned format = 1;

/// Sorted, and with one line for each field and enumerator, so that edits merge.
std::string lock_text(const model::Schema& schema);

/// Empty after an error. Each type that the schema refers to is in it.
std::optional<model::Schema> read_lock(const std::filesystem::path& file,
                                       model::Diagnostics& diagnostics);

} // namespace reflgen::lock
