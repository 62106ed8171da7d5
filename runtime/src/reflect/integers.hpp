// Integers of a width known only at run time, as 64 bits of two's complement.
#pragma once

#include "base/number_parsing.hpp"

#include <reflgen/detail/table.hpp>

#include <cmath>
#include <cstdint>
#include <cstring>
#include <limits>
#include <optional>
#include <string>

namespace reflgen::detail {

inline bool is_integer(Shape shape) { return shape >= Shape::Int8 && shape <= Shape::Byte; }

/// Calls `use` with a zero of the type. A char is signed everywhere, so that files are portable.
template <class Use> decltype(auto) with_integer_type(Shape shape, Use use) {
    switch (shape) {
    case Shape::Char:
    case Shape::Int8: return use(std::int8_t{});
    case Shape::Int16: return use(std::int16_t{});
    case Shape::Int32: return use(std::int32_t{});
    case Shape::Int64: return use(std::int64_t{});
    case Shape::Boolean:
    case Shape::Byte:
    case Shape::UInt8: return use(std::uint8_t{});
    case Shape::UInt16: return use(std::uint16_t{});
    case Shape::UInt32: return use(std::uint32_t{});
    default: return use(std::uint64_t{});
    }
}

inline bool is_number(Shape shape) { return shape >= Shape::Int8 && shape <= Shape::Double; }

/// The same for floats too.
template <class Use> decltype(auto) with_number_type(Shape shape, Use use) {
    if (is_integer(shape)) {
        return with_integer_type(shape, use);
    }
    return shape == Shape::Float ? use(float{}) : use(double{});
}

template <class Integer> constexpr IntegerRange range_of() {
    return {std::numeric_limits<Integer>::min(), std::numeric_limits<Integer>::max()};
}

inline IntegerRange range_of(Shape shape) {
    return shape == Shape::Boolean
               ? IntegerRange{0, 1}
               : with_integer_type(shape, [](auto zero) { return range_of<decltype(zero)>(); });
}

inline std::uint64_t load_integer(Shape shape, const void* from) {
    return with_integer_type(shape, [&](auto number) {
        std::memcpy(&number, from, sizeof number);
        return static_cast<std::uint64_t>(number);
    });
}

inline void store_integer(Shape shape, void* to, std::uint64_t bits) {
    with_integer_type(shape, [&](auto zero) {
        const auto number = static_cast<decltype(zero)>(bits);
        std::memcpy(to, &number, sizeof number);
    });
}

inline std::string integer_text(std::uint64_t bits, IntegerRange range) {
    return range.min < 0 ? std::to_string(static_cast<std::int64_t>(bits)) : std::to_string(bits);
}

/// Any number that an integer of ours can hold.
struct Whole {
    std::uint64_t bits;
    bool is_negative;

    [[nodiscard]] bool fits(IntegerRange range) const {
        return is_negative ? static_cast<std::int64_t>(bits) >= range.min : bits <= range.max;
    }
    template <class Float> [[nodiscard]] Float as() const {
        return is_negative ? static_cast<Float>(static_cast<std::int64_t>(bits))
                           : static_cast<Float>(bits);
    }
    [[nodiscard]] std::string text() const { return integer_text(bits, {is_negative ? -1 : 0, 0}); }
};

inline std::optional<Whole> as_whole(double number) {
    if (number != std::trunc(number) || number < -0x1p63 || number >= 0x1p64) {
        return std::nullopt;
    }
    return number < 0 ? Whole{static_cast<std::uint64_t>(static_cast<std::int64_t>(number)), true}
                      : Whole{static_cast<std::uint64_t>(number), false};
}

inline std::string range_text(IntegerRange range) {
    return std::to_string(range.min) + " to " + std::to_string(range.max);
}

} // namespace reflgen::detail
