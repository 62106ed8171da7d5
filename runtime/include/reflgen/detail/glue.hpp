// Glue turns traits into tables of plain functions. This is what all kinds of it share.
#pragma once

#include <reflgen/detail/access.hpp>
#include <reflgen/detail/shape.hpp>
#include <reflgen/detail/table.hpp>

#include <cstddef>
#include <string_view>
#include <type_traits>
#include <utility>

namespace reflgen::detail {

template <class T> REFLGEN_DETAIL_LOCAL TypeTable& table_of();

/// Unlike table_of, it passes over any traits that T has too.
template <class T> REFLGEN_DETAIL_LOCAL TypeTable& generated_table() {
    return table_of_type_in_header_listed_for_reflgen(Tag<T>{});
}

/// Does what &table_of<T> would, with a function that exists anyway where there is one.
template <class T> constexpr TableLink link_to() {
    if constexpr (builtin_shape<T>() != Shape::Opaque) {
        return &builtin_table<static_cast<int>(builtin_shape<T>())>;
    } else if constexpr (has_prebuilt_table<T>()) {
        return &prebuilt_table<T>;
    } else if constexpr (traits_shape<T>() == Shape::Opaque &&
                         (std::is_class_v<T> || std::is_enum_v<T>)) {
        return &generated_table<T>;
    } else {
        return &table_of<T>;
    }
}

/// Has `details`, the table of this shape for T.
template <class T, Shape Which> struct Glue;

template <class T> T& view_as(void* object) { return *static_cast<T*>(object); }
template <class T> const T& view_as(const void* object) { return *static_cast<const T*>(object); }

/// Views keep track of const themselves, so tables deal in plain addresses.
template <class T> void* address_of(const T& object) {
    return const_cast<T*>(__builtin_addressof(object));
}

/// A Proxy's buffer holds no object, only bytes.
template <class T> T from_bytes(const void* bytes) {
    T value;
    std::char_traits<char>::copy(reinterpret_cast<char*>(&value), static_cast<const char*>(bytes),
                                 sizeof value);
    return value;
}

template <class T> void to_bytes(T value, void* bytes) {
    std::char_traits<char>::copy(static_cast<char*>(bytes), reinterpret_cast<const char*>(&value),
                                 sizeof value);
}

} // namespace reflgen::detail
