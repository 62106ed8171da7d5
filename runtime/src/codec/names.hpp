// Matches the names of types in a document to today's types.
#pragma once

#include "reflect/type_info.hpp"

#include <cstddef>
#include <string_view>

namespace reflgen::detail {

/// Whether this is the type's full name, or was.
bool answers_to(const Type& type, std::string_view name);

/// A full name hides an alias, which hides a short name, which hides numbers of other widths.
Result<std::size_t> find_alternative(const TypeInfo& variant, std::string_view name);

/// `; expected "a" or "b"`
std::string expected_alternatives(const TypeInfo& variant);

/// The alternative that a variant holds, if a reader could find it again by its name.
Result<std::size_t> alternative_to_save(const TypeInfo& type, const void* variant);

} // namespace reflgen::detail
