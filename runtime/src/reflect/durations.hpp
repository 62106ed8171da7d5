// Durations as text with a unit, such as "1500ms". A unit is its seconds as a ratio: "1/1000".
#pragma once

#include "reflect/type_info.hpp"

#include <reflgen/result.hpp>
#include <reflgen/value.hpp>

#include <string>
#include <string_view>

namespace reflgen::detail {

/// Empty for any type but a duration.
std::string_view unit_of(const TypeInfo& type);

std::string duration_text(const Value& count, std::string_view unit);

/// Stores the count in the duration's own unit, which a bare number is in. A whole count must come
/// out exactly.
Result<void> count_from_text(const TypeInfo& duration, void* count, std::string_view text);

} // namespace reflgen::detail
