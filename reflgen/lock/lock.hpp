// The lock layer's interface.
#pragma once

#include "model/diagnostics.hpp"
#include "model/schema.hpp"

#include <filesystem>
#include <optional>
#include <span>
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

/// A target's schema, keyed by the names in files.
model::Schema merge(std::span<const model::HeaderSchema> headers);

/// Gives an error for each change that would refuse, lose or misread data that the old types saved,
/// and a warning for each that can harm only data from before them.
void conform(const model::Schema& old_schema, const model::Schema& new_schema,
             model::Diagnostics& diagnostics);

} // namespace reflgen::lock
