// The common spellings of numbers, for readers to take inline. The text must go on after the
// number. What these refuse is left to base/number_parsing.hpp, which is exact and slower.
#pragma once

#include "base/number_parsing.hpp"
#include "base/words.hpp"

#include <array>
#include <bit>
#include <cstdint>

namespace reflgen::detail::json {

/// Any number of this many digits fits in 63 bits.
inline constexpr std::size_t most_short_digits = 18;

/// Each 1 / 10^n, and then its negative: signs are unpredictable, and this takes no branch.
inline constexpr auto inverse_powers_of_ten = [] {
    std::array<double, 2 * (most_short_digits + 1)> powers{};
    for (std::size_t index = 0; index < powers.size(); ++index) {
        powers[index] = (index % 2 == 0 ? 1 : -1) / static_cast<double>(powers_of_ten[index / 2]);
    }
    return powers;
}();

/// 1 / 10^n to 64 bits, rounded down: bits / 2^(63 + shift).
struct Reciprocal {
    std::uint64_t bits = 1;
    std::uint64_t shift = 0;
};

inline constexpr auto reciprocal_powers_of_ten = [] {
    std::array<Reciprocal, most_short_digits + 1> all{};
    for (std::size_t index = 0; index < all.size(); ++index) {
        const std::uint64_t power = powers_of_ten[index];
        std::uint64_t rest = 1;
        for (; rest < power; rest *= 2) {
            ++all[index].shift;
        }
        for (int bit = 0; bit < 63; ++bit) {
            rest = rest % power * 2;
            all[index].bits = all[index].bits * 2 + rest / power;
        }
    }
    return all;
}();

// These append digits to the number, and return their end.

[[gnu::always_inline]] inline const char* take_digits(const char* text, std::uint64_t& number) {
    for (unsigned digit = 0; (digit = static_cast<unsigned char>(*text) - unsigned{'0'}) < 10;
         ++text) {
        number = number * 10 + digit;
    }
    return text;
}

/// Takes up to eight at a time with no branch, since their count is hard to predict.
[[gnu::always_inline]] inline const char* take_many_digits(const char* text, const char* limit,
                                                           std::uint64_t& number) {
    while (limit - text >= std::ptrdiff_t{word_size}) [[likely]] {
        std::uint64_t word = load_text_word(text) ^ each_byte('0');
        const std::size_t count = first_marked(mark_above(word, 9));
        if (count == 0) {
            return text;
        }
        // With zeros in front, neighbours join into pairs, those into fours, and those into one.
        word <<= 8 * (word_size - count);
        word = (word * (1 + (10U << 8U)) >> 8U) & 0x00FF00FF00FF00FFU;
        word = (word * (1 + (100U << 16U)) >> 16U) & 0x0000FFFF0000FFFFU;
        word = word * (1 + (std::uint64_t{10'000} << 32U)) >> 32U;
        number = number * powers_of_ten[count] + word;
        if (count < word_size) {
            return text + count;
        }
        text += word_size;
        if (limit - text < 2 || !is_digit(text[1])) {
            break;
        }
    }
    return take_digits(text, number);
}

/// A number with no exponent: digits / 10^decimals. With too many digits, the first are lost.
struct Decimal {
    /// 1 or 0.
    std::size_t minus = 0;
    std::uint64_t digits = 0;
    std::size_t digit_count = 0;
    std::size_t decimals = 0;

    [[nodiscard]] bool is_short() const { return digit_count <= most_short_digits; }
    [[nodiscard]] std::size_t power_index() const { return 2 * decimals + minus; }
};

// These return the end of what they took, or null if that is not JSON.

/// `limit` is null where few digits are expected.
[[gnu::always_inline]] inline const char* take_whole_part(const char* text, const char* limit,
                                                          Decimal& decimal) {
    decimal.minus = *text == '-' ? 1 : 0;
    const char* first = text + decimal.minus;
    const char* end = limit != nullptr ? take_many_digits(first, limit, decimal.digits)
                                       : take_digits(first, decimal.digits);
    decimal.digit_count = static_cast<std::size_t>(end - first);
    return decimal.digit_count == 1 || (end != first && *first != '0') ? end : nullptr;
}

[[gnu::always_inline]] inline const char* take_decimal(const char* text, const char* limit,
                                                       Decimal& decimal) {
    const char* point = take_whole_part(text, nullptr, decimal);
    if (point == nullptr || *point != '.') {
        return point;
    }
    const char* end = take_many_digits(point + 1, limit, decimal.digits);
    decimal.decimals = static_cast<std::size_t>(end - point - 1);
    decimal.digit_count += decimal.decimals;
    return decimal.decimals > 0 ? end : nullptr;
}

/// Null too if the number is long, or out of the range.
[[gnu::always_inline]] inline const char* take_integer(const char* text, const char* limit,
                                                       IntegerRange range, std::uint64_t& bits) {
    Decimal whole;
    const char* end = take_whole_part(text, limit, whole);
    bits = whole.minus != 0 ? 0 - whole.digits : whole.digits;
    const std::uint64_t largest =
        whole.minus != 0 ? 0 - static_cast<std::uint64_t>(range.min) : range.max;
    // The range is checked without the sign, so one digit more fits.
    return whole.digit_count <= most_short_digits + 1 && whole.digits <= largest ? end : nullptr;
}

// These take a short decimal. They return false where the nearest number is not easy to tell.

/// The product's high half is less than 2 below the true value. So both round to the same double,
/// unless they lie that close to halfway between two.
[[gnu::always_inline]] inline bool convert_decimal(const Decimal& decimal, double& number) {
    const auto [inverse, inverse_shift] = reciprocal_powers_of_ten[decimal.decimals];
    const auto zeros = static_cast<std::uint64_t>(std::countl_zero(decimal.digits | 1U));
    const std::uint64_t product = multiply_high(decimal.digits << zeros, inverse);
    const std::uint64_t dropped = 10 + (product >> 63U);
    const std::uint64_t half = std::uint64_t{1} << (dropped - 1);
    // The significand's leading bit adds one to the exponent.
    const std::uint64_t exponent = 1075 + dropped - zeros - inverse_shift;
    const std::uint64_t size = (exponent << 52U) + (((product >> (dropped - 1)) + 1) >> 1U);
    number = std::bit_cast<double>((decimal.digits != 0 ? size : 0) | std::uint64_t{decimal.minus}
                                                                          << 63U);
    return (product & (2 * half - 1)) - (half - 1) > 1;
}

/// The double is within a few units of the true value. So both round to the same float, unless
/// they lie that close to halfway between two floats.
inline bool convert_decimal(const Decimal& decimal, float& number) {
    const double close = static_cast<double>(static_cast<std::int64_t>(decimal.digits)) *
                         inverse_powers_of_ten[decimal.power_index()];
    number = static_cast<float>(close);
    constexpr std::uint64_t halfway = std::uint64_t{1} << 28U;
    constexpr std::uint64_t margin = 8;
    const std::uint64_t dropped_bits = std::bit_cast<std::uint64_t>(close) & (2 * halfway - 1);
    return dropped_bits - (halfway - margin) > 2 * margin;
}

} // namespace reflgen::detail::json
