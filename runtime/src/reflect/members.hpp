// Fills in what a class or an enum holds.
#pragma once

#include "reflect/type_info.hpp"

#include <functional>

namespace reflgen::detail {

/// Gives a table's TypeInfo, which may not be filled in yet: types can refer to each other.
using InfoLookup = std::function<const TypeInfo*(TypeTable&)>;

void resolve_class(TypeInfo& type, const InfoLookup& look_up);
void resolve_enum(TypeInfo& type);

} // namespace reflgen::detail
