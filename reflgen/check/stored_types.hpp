#pragma once

#include "model/declarations.hpp"
#include "model/schema.hpp"
#include "model/settings.hpp"

namespace reflgen::check {

/// The header's classes and enums, and all that their saved fields and bases reach, in any header.
/// The header must have passed its check.
model::HeaderSchema describe_stored_types(const model::ScannedHeader& header,
                                          const model::Settings& settings,
                                          model::Diagnostics& diagnostics);

} // namespace reflgen::check
