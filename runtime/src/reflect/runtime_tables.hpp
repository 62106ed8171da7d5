#pragma once

#include <reflgen/detail/table_of.hpp>

namespace reflgen::detail {

// Not this_image: a program that links the runtime statically would release these with its own.
inline constinit Image runtime_image;

template <class T> constexpr TypeTable make_runtime_table(Shape shape, const void* details) {
    TypeTable table = make_table<T>(shape, details);
    table.image = &runtime_image;
    return table;
}

} // namespace reflgen::detail
