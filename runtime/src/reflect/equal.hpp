#pragma once

#include "reflect/type_info.hpp"

namespace reflgen::detail {

/// Whether one can stand for the other in a file. It is stricter than `equal`: 0 is not -0, and
/// nothing is the same that may be shared or that a hook may change.
bool is_same_data(const TypeInfo& type, const void* left, const void* right,
                  const Context& context);

} // namespace reflgen::detail
