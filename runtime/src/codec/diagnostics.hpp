// What every format says when data and type disagree.
#pragma once

#include "reflect/type_info.hpp"

#include <cstddef>
#include <string>
#include <string_view>

namespace reflgen::detail {

/// Whether the key is a field's name, or may be a slip for one.
bool is_like_a_field(const TypeInfo& type, std::string_view key);

/// For a key that names no field, or a Transient one.
std::string key_is_not_loaded(const TypeInfo& type, std::string_view key);
std::string key_is_missing(std::string_view key);
std::string key_is_repeated(std::string_view key);
/// `winner` is the field's name or an alias.
std::string field_has_two_names(std::string_view name, std::string_view winner);
/// For a wrapper's key in a class's own object, and for the reverse.
std::string is_no_pointer(const TypeInfo& type, std::string_view key);
std::string is_outside_content(std::string_view key);
std::string is_not_utf8(std::string_view text, std::size_t offset);

std::string has_fraction(std::string_view literal);
/// For an integer, a float or an enum.
std::string is_out_of_range(std::string_view literal, const TypeInfo& type);
/// Names the fallback if there is one, and else the enumerators.
std::string is_no_enumerator(std::string_view name, const TypeInfo& type);
std::string has_wrong_length(std::size_t found, std::size_t least, std::size_t most);

/// `verb` is "read" or "saved".
std::string is_opaque(const TypeInfo& type, std::string_view verb);

} // namespace reflgen::detail
