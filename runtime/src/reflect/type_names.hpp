#pragma once

#include <reflgen/detail/table.hpp>

#include <string>

namespace reflgen::detail {

template <class Table> const Table& details_of(const TypeTable& table) {
    return *static_cast<const Table*>(table.details);
}

/// The type's name in files, by the grammar in docs/annotations.md.
std::string type_name(const TypeTable& table);

/// Null where the type has none.
TableLink element_link(const TypeTable& table);

/// Null unless the type is a class or an enum.
const Metadata* declared_metadata(const TypeTable& table);

} // namespace reflgen::detail
