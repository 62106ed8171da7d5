// The rules by which a number or a name in a document becomes a value, in every format.
#pragma once

#include "codec/problems.hpp"
#include "reflect/type_info.hpp"

#include <string_view>

namespace reflgen::detail {

// These return false after an error.

/// `literal` is a number as JSON spells it, and the type a number or an enum.
bool store_literal(const TypeInfo& type, void* value, std::string_view literal, const Place& place,
                   Problems& problems);

/// A name that is unknown becomes the Fallback, if there is one.
bool store_enum_name(const TypeInfo& type, void* value, std::string_view name, const Place& place,
                     Problems& problems);

/// For an element that a set has already.
bool warn_of_repeat(Place place, Problems& problems);

} // namespace reflgen::detail
