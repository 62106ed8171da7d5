// Prints integers eight digits at a time, with no branch on their number.
#pragma once

#include "base/words.hpp"

#include <array>
#include <cstdint>
#include <type_traits>

namespace reflgen::detail {

inline constexpr std::uint64_t past_eight_digits = 100'000'000;

/// Of each number below 10,000: one in each byte, with the first in the lowest.
extern const std::array<std::uint32_t, 10'000> four_digits;

/// The same for a number below 10^8.
[[gnu::always_inline]] inline std::uint64_t eight_digits(std::uint64_t number) {
    const auto narrow = static_cast<std::uint32_t>(number);
    return four_digits[narrow / 10'000] | std::uint64_t{four_digits[narrow % 10'000]} << 32U;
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
    auto size = std::uint64_t{static_cast<std::make_unsigned_t<Integer>>(number)};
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
