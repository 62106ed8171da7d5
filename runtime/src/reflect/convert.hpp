// The conversions that get, set and calls make.
#pragma once

#include "reflect/integers.hpp"
#include "reflect/type_info.hpp"

#include <reflgen/value.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace reflgen::detail {

/// Changes nothing if the value does not fit.
Result<void> convert(const TypeInfo& to_type, void* to, const TypeInfo& from_type, const void* from,
                     const Context& context);

/// How far apart two types are, for choosing an overload: 0 if they are the same, and empty if
/// convert takes no value from one to the other.
std::optional<int> conversion_cost(const TypeInfo& to, const TypeInfo& from);

/// Whether the type is a string, an integer or an enum, or is saved as one. Such a key is text.
inline bool is_text_key(const TypeInfo& type) {
    return type.shape == Shape::Adapter
               ? is_text_key(*type.element_type)
               : type.shape == Shape::String || type.shape == Shape::Enum || is_integer(type.shape);
}

/// For bool and the numbers.
Value number_value(Shape shape, const void* number);

/// Unless `is_stored`, an enum is its name whatever its words say.
Result<std::string> key_to_text(const TypeInfo& type, const void* key, const Context& context,
                                bool is_stored = true);
Result<void> key_from_text(const TypeInfo& type, void* key, std::string_view text,
                           const Context& context);

/// Why a string's assign refused this text.
std::string does_not_fit(const StringTable& table, std::string_view text);

} // namespace reflgen::detail
