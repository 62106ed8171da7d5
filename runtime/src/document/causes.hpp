// What both formats say when data and type disagree.
#pragma once

#include "reflect/type_info.hpp"

#include <cstddef>
#include <string>
#include <string_view>

namespace reflgen::detail {

/// For a key that names no field, or a Transient one.
std::string key_is_not_loaded(const TypeInfo& type, std::string_view key);
std::string key_is_missing(std::string_view key);
std::string key_is_repeated(std::string_view key);
/// `key` is the field's name or an alias.
std::string field_is_repeated(std::string_view key, std::string_view name);

std::string has_fraction(std::string_view literal);
/// For an integer, a float or an enum.
std::string is_out_of_range(std::string_view literal, const TypeInfo& type);
/// Names the fallback if there is one, and else the enumerators.
std::string is_no_enumerator(std::string_view name, const TypeInfo& type);
std::string has_wrong_length(std::size_t found, std::size_t wanted);

/// `verb` is "read" or "saved".
std::string is_opaque(const TypeInfo& type, std::string_view verb);

} // namespace reflgen::detail
