#pragma once

#include "model/schema.hpp"

#include <span>

namespace reflgen::lock {

/// A target's schema, keyed by the names in files.
model::Schema merge(std::span<const model::HeaderSchema> headers);

} // namespace reflgen::lock
