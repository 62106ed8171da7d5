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

/// significand * 10^exponent
struct Digits {
    std::uint64_t significand;
    int exponent;
};

/// The fraction is just under log10(2).
constexpr std::size_t decimal_places(std::size_t bits) { return bits * 1233 / 4096; }

/// Of a number above 0.
int count_digits(std::uint64_t number) {
    const std::size_t estimate = decimal_places(static_cast<std::size_t>(std::bit_width(number)));
    return static_cast<int>(estimate) + (number >= powers_of_ten[estimate] ? 1 : 0);
}

/// With more binary places, the arithmetic below would not fit in 64 bits.
constexpr std::size_t most_binary_places = 85;

constexpr auto powers_of_five = [] {
    std::array<std::uint64_t, decimal_places(most_binary_places) + 2> powers{1};
    for (std::size_t index = 1; index < powers.size(); ++index) {
        powers[index] = powers[index - 1] * 5;
    }
    return powers;
}();

template <class Float> [[gnu::noinline]] Digits digits_by_dragonbox(Float size) {
    const auto decimal = jkj::dragonbox::to_decimal(size, jkj::dragonbox::policy::sign::ignore,
                                                    jkj::dragonbox::policy::trailing_zero::ignore);
    return {decimal.significand, decimal.exponent};
}

/// Of a finite number above 0. They may end in zeros.
template <class Float> [[gnu::always_inline]] inline Digits shortest_digits(Float size) {
    using Limits = std::numeric_limits<Float>;
    using Bits = std::conditional_t<sizeof(Float) == 4, std::uint32_t, std::uint64_t>;
    constexpr unsigned fraction_bits = Limits::digits - 1;
    constexpr std::uint64_t one = std::uint64_t{1} << fraction_bits;
    const std::uint64_t bits = std::bit_cast<Bits>(size);
    const auto binary_places = static_cast<std::size_t>(Limits::max_exponent - 1 + fraction_bits -
                                                        (bits >> fraction_bits));
    // A power of two has a nearer neighbour below it than above.
    if (binary_places - 1 >= most_binary_places || bits % one == 0) [[unlikely]] {
        return digits_by_dragonbox(size);
    }
    // Scaled by 10^places, neighbouring floats lie 1 to 10 apart, and the product is exact. The
    // shortest digits are then the nearest multiple of ten if that reads back, or else of one.
    const std::size_t places = decimal_places(binary_places) + 1;
    const std::size_t shift = binary_places - places;
    const std::uint64_t unit = std::uint64_t{1} << shift;
    const std::uint64_t gap = powers_of_five[places];
    const std::uint64_t low = (one + bits % one) * gap;
    const std::uint64_t whole =
        multiply_high(one + bits % one, gap) << 1U << (63 - shift) | low >> shift;
    const std::uint64_t rest = low & (unit - 1);
    const std::uint64_t last = whole % 10;
    const std::uint64_t past_ten = last * unit + rest;
    const bool ten_is_above = 2 * (10 * unit - past_ten) < gap;
    const std::uint64_t by_ten = whole - last + (ten_is_above ? 10 : 0);
    const std::uint64_t by_one = whole + (2 * rest + whole % 2 > unit ? 1 : 0);
    // Which it is cannot be predicted, so a mask chooses.
    const std::uint64_t is_by_ten = 0 - (static_cast<std::uint64_t>(ten_is_above) |
                                         static_cast<std::uint64_t>(2 * past_ten < gap));
    return {(by_ten & is_by_ten) | (by_one & ~is_by_ten), -static_cast<int>(places)};
}

/// Takes up to 9 digits for a float, and 17 for a double.
template <class Float>
[[gnu::always_inline]] inline char* print_decimal(char* out, Digits decimal) {
    constexpr int most = std::numeric_limits<Float>::max_digits10;
    constexpr bool is_long = most > 9;
    const int given = count_digits(decimal.significand);
    const int point = given + decimal.exponent;
    const std::uint64_t padded =
        decimal.significand * powers_of_ten[static_cast<std::size_t>(most - given)];
    const std::uint64_t nine = is_long ? padded / past_eight_digits : padded;
    const auto first = static_cast<char>('0' + nine / past_eight_digits);
    const std::uint64_t high = eight_digits(nine % past_eight_digits);
    const std::uint64_t low = is_long ? eight_digits(padded % past_eight_digits) : 0;
    const int digits = low != 0 ? 17 - std::countl_zero(low) / 8 : 9 - std::countl_zero(high) / 8;
    const auto print_all = [&](char* at) {
        *at = first;
        store_digits(store_digits(at + 1, high), low);
    };
    if (point < lowest_plain_point || point > highest_plain_point) [[unlikely]] {
        print_all(out + 1);
        out[0] = first;
        out[1] = '.';
        out += digits > 1 ? digits + 1 : 1;
        *out++ = 'e';
        return std::to_chars(out, out + 4, point - 1).ptr;
    }
    if (point <= 0) {
        store_digits(out, 0);
        out[1] = '.';
        print_all(out + 2 - point);
        return out + 2 - point + digits;
    }
    print_all(out);
    if (point <= 8) {
        store_digits(out + point + 1, high >> 8 * (point - 1));
        store_digits(out + 10, low);
    } else {
        store_digits(out + point + 1, low >> 8 * (point - 9));
    }
    out[point] = '.';
    return out + (digits > point ? digits + 1 : point);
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
    return print_decimal<Float>(out, shortest_digits(size));
}

} // namespace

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
