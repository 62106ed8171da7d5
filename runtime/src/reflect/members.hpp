// Fills in what a class or an enum holds.
#pragma once

#include "reflect/type_info.hpp"

#include <functional>

namespace reflgen::detail {

/// Gives a table's TypeInfo, which may not be filled in yet: types can refer to each other.
using InfoLookup = std::function<const TypeInfo*(TypeTable&)>;

void resolve_class(TypeInfo& type, const InfoLookup& look_up);
void resolve_enum(TypeInfo& type);

inline bool has_word(const Metadata& metadata, std::string_view word) {
    return find_property(metadata.properties, word).has_value();
}

/// Adds its name and its aliases.
void index_names(NameIndex<std::uint32_t>& index, const Metadata& metadata, std::size_t position);

} // namespace reflgen::detail
