// The check layer's interface: declarations in, the model and every mistake out.
#pragma once

#include "model/declarations.hpp"
#include "model/diagnostics.hpp"
#include "model/model.hpp"
#include "model/schema.hpp"
#include "model/settings.hpp"

#include <string>
#include <vector>

namespace reflgen::check {

/// Fills in the header's types and traits. Its paths are for the caller to set.
model::Header check_header(const model::ScannedHeader& header, const model::Settings& settings,
                           model::Diagnostics& diagnostics);

/// The rules that span headers, and the headers that define what others only declare.
/// `files` names each header as messages should.
void check_target(model::Model& model, const std::vector<std::string>& files,
                  const model::Settings& settings, model::Diagnostics& diagnostics);

/// The header's classes and enums, and all that their saved fields and bases reach, in any header.
/// The header must have passed its check.
model::HeaderSchema describe_stored_types(const model::ScannedHeader& header,
                                          const model::Settings& settings,
                                          model::Diagnostics& diagnostics);

} // namespace reflgen::check
