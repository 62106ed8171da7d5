#include "base/number_printing.hpp"

#include "base/digits.hpp"
#include "base/number_parsing.hpp"

#include <dragonbox/dragonbox.h>

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <limits>
#include <string_view>

namespace reflgen::detail {
namespace {

// Outside these bounds on the digits before the point, an exponent is easier to read than zeros.
constexpr int lowest_plain_point = -5;
constexpr int highest_plain_point = 16;

/// (10 * upper + last) * 10^exponent. `upper` has 6 to 8 digits for a float, and 15 or 16 for a
/// double. It may end in zeros.
struct Digits {
    std::uint64_t upper;
    std::uint64_t last;
    int exponent;
};

/// The fraction is just under log10(2).
constexpr std::size_t decimal_places(std::size_t bits) { return bits * 1233 / 4096; }

/// Of a number above 0.
int count_digits(std::uint64_t number) {
    const std::size_t estimate = decimal_places(static_cast<std::size_t>(std::bit_width(number)));
    return static_cast<int>(estimate) + (number >= powers_of_ten[estimate] ? 1 : 0);
}

/// For each n from 1, the 10^k / 2^n that lies between 0.1 and 1, as a fraction of 64 bits. As far
/// as this goes, that is exact and even.
constexpr auto scales = [] {
    std::array<std::uint64_t, 88> all{};
    for (std::size_t n = 1; n <= all.size(); ++n) {
        std::uint64_t& scale = all[n - 1] = std::uint64_t{1} << (64 - n + decimal_places(n));
        for (std::size_t k = 0; k < decimal_places(n); ++k) {
            scale *= 5;
        }
    }
    return all;
}();

template <class Float> [[gnu::noinline]] Digits digits_by_dragonbox(Float size) {
    const auto decimal = jkj::dragonbox::to_decimal(size, jkj::dragonbox::policy::sign::ignore,
                                                    jkj::dragonbox::policy::trailing_zero::ignore);
    const int zeros = std::numeric_limits<Float>::max_digits10 - count_digits(decimal.significand);
    const std::uint64_t padded =
        decimal.significand * powers_of_ten[static_cast<std::size_t>(zeros)];
    return {padded / 10, padded % 10, decimal.exponent - zeros};
}

/// Of a finite number above 0.
template <class Float> [[gnu::always_inline]] inline Digits shortest_digits(Float size) {
    using Limits = std::numeric_limits<Float>;
    using Bits = std::conditional_t<sizeof(Float) == 4, std::uint32_t, std::uint64_t>;
    constexpr unsigned fraction_bits = Limits::digits - 1;
    constexpr std::uint64_t one = std::uint64_t{1} << fraction_bits;
    const auto bits = std::uint64_t{std::bit_cast<Bits>(size)};
    const auto binary_places = static_cast<std::size_t>(Limits::max_exponent - 1 + fraction_bits -
                                                        (bits >> fraction_bits));
    // A power of two has a nearer neighbour below it than above.
    if (binary_places - 1 >= scales.size() || bits % one == 0) [[unlikely]] {
        return digits_by_dragonbox(size);
    }
    // So scaled, neighbouring floats lie `gap` apart. The shortest digits are the nearest whole
    // number if that reads back, and else the nearest tenth. Which it is cannot be predicted, so
    // there is no branch.
    const std::uint64_t gap = scales[binary_places - 1];
    const std::uint64_t whole = multiply_high(one + bits % one, gap);
    const std::uint64_t rest = (one + bits % one) * gap;
    const std::uint64_t rounds_up = rest + gap / 2 < rest ? 1 : 0;
    const std::uint64_t rounds_down = rest < gap / 2 ? 1 : 0;
    const std::uint64_t tenths = multiply_high(rest, 10);
    const std::uint64_t nearest =
        tenths + (rest * 10 > (std::uint64_t{1} << 63U) - tenths % 2 ? 1 : 0);
    return {whole + rounds_up, nearest & ((rounds_up | rounds_down) - 1),
            -1 - static_cast<int>(decimal_places(binary_places))};
}

/// Up to 17, from the first that is not 0, as eight_digits gives them.
struct DigitWords {
    std::uint64_t high;
    std::uint64_t low;
    std::uint64_t tail;
    /// Without the zeros at the end.
    int count;
    /// How many stand before the point.
    int point;
};

template <class Float> [[gnu::always_inline]] inline DigitWords words_of(Digits decimal) {
    constexpr int most = std::numeric_limits<Float>::max_digits10;
    constexpr bool is_long = most > 9;
    const auto [upper, last, exponent] = decimal;
    const std::uint64_t high = eight_digits(is_long ? upper / past_eight_digits : upper);
    const std::uint64_t low = is_long ? eight_digits(upper % past_eight_digits) : last;
    const std::uint64_t tail = is_long ? last : 0;
    const int zeros = static_cast<int>(upper < powers_of_ten[most - 2]) +
                      static_cast<int>(!is_long && upper < powers_of_ten[most - 3]);
    const auto shifted = [&](std::uint64_t word, std::uint64_t next) {
        return word >> 8 * zeros | next << 1U << (63 - 8 * zeros);
    };
    const int of_upper =
        is_long && low != 0 ? 16 - std::countl_zero(low) / 8 : 8 - std::countl_zero(high | 1U) / 8;
    return {shifted(high, low), shifted(low, tail), shifted(tail, 0),
            std::max(of_upper, most * static_cast<int>(last != 0)) - zeros,
            most - zeros + exponent};
}

[[gnu::always_inline]] inline char* print_decimal(char* out, DigitWords words) {
    const auto [high, low, tail, count, point] = words;
    const auto print_all = [&words](char* at) {
        *store_digits(store_digits(at, words.high), words.low) =
            static_cast<char>('0' + words.tail);
    };
    if (point < lowest_plain_point || point > highest_plain_point) [[unlikely]] {
        print_all(out + 1);
        out[0] = out[1];
        out[1] = '.';
        out += count > 1 ? count + 1 : 1;
        *out++ = 'e';
        return std::to_chars(out, out + 4, point - 1).ptr;
    }
    if (point <= 0) {
        store_digits(out, 0);
        out[1] = '.';
        print_all(out + 2 - point);
        return out + 2 - point + count;
    }
    // What follows the point is stored again, one byte on.
    store_digits(out, high);
    if (point < 8) {
        store_digits(out + point + 1, high >> 8 * point);
        store_digits(out + 9, low);
    } else {
        store_digits(out + 8, low);
        store_digits(out + point + 1, point < 16 ? low >> 8 * (point - 8) : 0);
    }
    out[17] = static_cast<char>('0' + tail);
    out[point] = '.';
    return out + (count > point ? count + 1 : point);
}

char* print_text(char* out, std::string_view text) { return std::ranges::copy(text, out).out; }

template <class Float> char* print(char* out, Float number) {
    if (!std::isfinite(number)) [[unlikely]] {
        const std::string_view infinity = number < 0 ? R"("-Infinity")" : R"("Infinity")";
        return print_text(out, std::isnan(number) ? R"("NaN")" : infinity);
    }
    if (number == 0) {
        // Many readers take "-0" for an integer, and lose its sign.
        return std::signbit(number) ? print_text(out, "-0.0") : print_text(out, "0");
    }
    *out = '-';
    out += std::signbit(number) ? 1 : 0;
    const Float size = std::abs(number);
    if (size < 1'000'000) {
        const auto whole = static_cast<std::uint32_t>(size);
        if (static_cast<Float>(whole) == size) {
            return print_short_integer(out, whole);
        }
    }
    return print_decimal(out, words_of<Float>(shortest_digits(size)));
}

} // namespace

constexpr std::array<std::uint32_t, 10'000> four_digits = [] {
    std::array<std::uint32_t, 10'000> all{};
    std::uint32_t number = 0;
    for (std::uint32_t& digits : all) {
        digits =
            number / 1000 | number / 100 % 10 << 8U | number / 10 % 10 << 16U | number % 10 << 24U;
        ++number;
    }
    return all;
}();

char* print_float(char* out, float number) { return print(out, number); }
char* print_float(char* out, double number) { return print(out, number); }

double widened_by_digits(float number) {
    // As shortest_digits finds them, but here doubles are exact, and spare the conversions.
    const auto bits = std::bit_cast<std::uint32_t>(number);
    const int gap_exponent = static_cast<int>(bits >> 23U & 0xFFU) - 150;
    if (gap_exponent < 0 && gap_exponent > -40 && (bits & 0x7FFFFFU) != 0) [[likely]] {
        const std::size_t places = decimal_places(static_cast<std::size_t>(-gap_exponent)) + 1;
        const auto power = static_cast<double>(powers_of_ten[places]);
        const double half_gap =
            power * std::bit_cast<double>(static_cast<std::uint64_t>(1022 + gap_exponent) << 52U);
        const auto rounded = [](double real) { return real + 0x1.8p52 - 0x1.8p52; };
        const double scaled = double{number} * power;
        const std::array choices{rounded(scaled), rounded(scaled * 0.1) * 10};
        return choices[std::abs(choices[1] - scaled) < half_gap ? 1 : 0] / power;
    }
    if (number == 0) {
        return double{number};
    }
    const auto decimal =
        jkj::dragonbox::to_decimal(number, jkj::dragonbox::policy::trailing_zero::ignore);
    const auto places = static_cast<std::size_t>(std::abs(decimal.exponent));
    if (places >= powers_of_ten.size()) [[unlikely]] {
        std::array<char, longest_number> text{};
        return parse_float<double>({text.data(), print_float(text.data(), number)}).value_or(0);
    }
    // Both are exact as doubles, so this rounds once.
    const auto digits = static_cast<double>(decimal.significand);
    const auto power = static_cast<double>(powers_of_ten[places]);
    return std::copysign(decimal.exponent < 0 ? digits / power : digits * power, double{number});
}

} // namespace reflgen::detail
