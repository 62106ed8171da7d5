// Reads the common spellings of numbers inline.
#pragma once

#include "codec/decode_scalars.hpp"
#include "reflect/integers.hpp"
#include "json/reader.hpp"
#include "json/short_numbers.hpp"

namespace reflgen::detail::json {

/// For a float that is long, or has an exponent.
template <class Float>
[[gnu::noinline]] bool take_long_float(const Reader& in, Token at, void* value) {
    const std::string_view rest(in.raw(at), in.bytes_from(at));
    const std::string_view literal(rest.begin(), std::ranges::find_if(rest, ends_word));
    const std::optional<Float> parsed =
        is_number_literal(literal) ? parse_float<Float>(literal) : std::nullopt;
    if (parsed) {
        store_value(value, *parsed);
    }
    return parsed.has_value();
}

/// Returns false, with no error, for what is left to the decoder.
template <class Number>
[[gnu::always_inline]] inline bool take_number(const Reader& in, Token at, void* value) {
    Number number = 0;
    if constexpr (std::is_integral_v<Number>) {
        std::uint64_t bits = 0;
        const char* end = take_integer(in.raw(at), sizeof(Number) > 2 ? in.limit() : nullptr,
                                       range_of<Number>(), bits);
        if (end == nullptr || !ends_word(*end)) [[unlikely]] {
            return false;
        }
        number = static_cast<Number>(bits);
    } else {
        Decimal decimal;
        const char* end = take_decimal(in.raw(at), in.limit(), decimal);
        if (end == nullptr || !ends_word(*end) || !decimal.is_short() ||
            !convert_decimal(decimal, number)) [[unlikely]] {
            return take_long_float<Number>(in, at, value);
        }
    }
    store_value(value, number);
    return true;
}

template <class Number>
[[gnu::always_inline]] inline Token read_number(Reader& in, Token at, const TypeInfo& type,
                                                void* value) {
    return take_number<Number>(in, at, value) ? at + 1 : decode_number(in, at, type, value);
}

/// For a number, or an array or a vector of them. Null for any other type.
ReadFunction number_reader(const TypeInfo& type);

} // namespace reflgen::detail::json
