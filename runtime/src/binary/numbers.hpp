// Numbers of a type that is known only at run time.
#pragma once

#include "binary/encoding.hpp"
#include "reflect/integers.hpp"

#include <reflgen/value.hpp>

namespace reflgen::detail::binary {

/// An integer in a document, as 64 bits of two's complement.
inline std::uint64_t load_bits(Shape shape, const char* at) {
    return with_integer_type(shape, [&](auto zero) {
        return static_cast<std::uint64_t>(load_number<decltype(zero)>(at));
    });
}

inline bool is_negative(Shape shape, std::uint64_t bits) {
    return range_of(shape).min < 0 && static_cast<std::int64_t>(bits) < 0;
}

inline Value number_at(Shape shape, const char* at) {
    switch (shape) {
    case Shape::Float: return load_number<float>(at);
    case Shape::Double: return load_number<double>(at);
    default:
        return with_integer_type(shape,
                                 [&](auto zero) { return Value(load_number<decltype(zero)>(at)); });
    }
}

} // namespace reflgen::detail::binary
