#pragma once

#include "model/diagnostics.hpp"
#include "model/schema.hpp"

namespace reflgen::lock {

/// Gives an error for each change that would refuse, lose or misread data that the old types saved,
/// and a warning for each that can harm only data from before them.
void conform(const model::Schema& old_schema, const model::Schema& new_schema,
             model::Diagnostics& diagnostics);

} // namespace reflgen::lock
