// Prints integers eight digits at a time, with no branch on their number.
#pragma once

#include "base/words.hpp"

#include <cstdint>
#include <type_traits>

namespace reflgen::detail {

inline constexpr std::uint64_t past_eight_digits = 100'000'000;

/// Of a number below 10^8: one in each byte, with the first in the lowest.
[[gnu::always_inline]] inline std::uint64_t eight_digits(std::uint64_t number) {
    // Each step splits all lanes at once. The factors stand for 1 / 10,000, 1 / 100 and 1 / 10.
    const std::uint64_t high = number * 109'951'163 >> 40U;
    const std::uint64_t fours = (number - high * 10'000) << 32U | high;
    const std::uint64_t hundreds = (fours * 10'486 >> 20U) & 0x0000007F0000007FU;
    const std::uint64_t pairs = (fours - hundreds * 100) << 16U | hundreds;
    const std::uint64_t tens = (pairs * 103 >> 10U) & 0x000F000F000F000FU;
    return (pairs - tens * 10) << 8U | tens;
}

[[gnu::always_inline]] inline char* store_digits(char* out, std::uint64_t digits) {
    store_text_word(out, digits | each_byte('0'));
    return out + word_size;
}

// These return the end of the number, and may write up to seven bytes past it.

/// For a number below 10^8.
[[gnu::always_inline]] inline char* print_short_integer(char* out, std::uint64_t number) {
    if (number < 100) {
        const std::uint64_t tens = number * 103 >> 10U;
        *out = static_cast<char>('0' + tens);
        out += number >= 10 ? 1 : 0;
        *out = static_cast<char>('0' + number - tens * 10);
        return out + 1;
    }
    const std::uint64_t digits = eight_digits(number);
    const std::size_t zeros = first_marked(digits);
    return store_digits(out, digits >> 8 * zeros) - zeros;
}

template <class Integer>
[[gnu::always_inline]] inline char* print_integer(char* out, Integer number) {
    std::uint64_t size = static_cast<std::make_unsigned_t<Integer>>(number);
    if constexpr (std::is_signed_v<Integer>) {
        *out = '-';
        out += number < 0 ? 1 : 0;
        size = number < 0 ? 0 - static_cast<std::uint64_t>(std::int64_t{number}) : size;
    }
    if (size < past_eight_digits) {
        return print_short_integer(out, size);
    }
    const std::uint64_t high = size / past_eight_digits;
    out = high < past_eight_digits
              ? print_short_integer(out, high)
              : store_digits(print_short_integer(out, high / past_eight_digits),
                             eight_digits(high % past_eight_digits));
    return store_digits(out, eight_digits(size % past_eight_digits));
}

} // namespace reflgen::detail
