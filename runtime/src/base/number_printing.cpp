#include "base/number_printing.hpp"

#include "base/number_parsing.hpp"

#include <dragonbox/dragonbox.h>

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace reflgen::detail {
namespace {

// Outside these bounds on the digits before the point, an exponent is easier to read than zeros.
constexpr int lowest_plain_point = -5;
constexpr int highest_plain_point = 16;

constexpr auto digit_pairs = [] {
    std::array<char, 200> pairs{};
    for (std::size_t number = 0; number < 100; ++number) {
        pairs[2 * number] = static_cast<char>('0' + number / 10);
        pairs[2 * number + 1] = static_cast<char>('0' + number % 10);
    }
    return pairs;
}();

/// Of a number above 0.
int count_digits(std::uint64_t number) {
    // 1233 / 4096 is just over log10(2).
    const auto estimate = static_cast<std::size_t>(std::bit_width(number)) * 1233 / 4096;
    return static_cast<int>(estimate) + (number >= powers_of_ten[estimate] ? 1 : 0);
}

template <class Unsigned> void print_digits_before(char* end, Unsigned number) {
    while (number >= 100) {
        end -= 2;
        std::memcpy(end, &digit_pairs[2 * (number % 100)], 2);
        number /= 100;
    }
    if (number >= 10) {
        std::memcpy(end - 2, &digit_pairs[2 * number], 2);
    } else {
        end[-1] = static_cast<char>('0' + number);
    }
}

/// Prints significand * 10^exponent.
template <class Unsigned> char* print_decimal(char* out, Unsigned significand, int exponent) {
    const int digits = count_digits(significand);
    const int point = digits + exponent;
    if (point < lowest_plain_point || point > highest_plain_point) [[unlikely]] {
        print_digits_before(out + digits + 1, significand);
        out[0] = out[1];
        out[1] = '.';
        out += digits > 1 ? digits + 1 : 1;
        *out++ = 'e';
        return std::to_chars(out, out + 4, point - 1).ptr;
    }
    if (exponent >= 0) {
        std::memset(out, '0', highest_plain_point);
        print_digits_before(out + digits, significand);
        return out + point;
    }
    if (point <= 0) {
        std::memset(out, '0', 8);
        out[1] = '.';
        out += 2 - exponent;
        print_digits_before(out, significand);
        return out;
    }
    print_digits_before(out + digits + 1, significand);
    // Carrying each digit by hand keeps the compiler from calling memmove for a byte or two.
    char carried = '.';
    for (int at = point; at >= 0; --at) {
        std::swap(carried, out[at]);
    }
    return out + digits + 1;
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
            out += whole < 10 ? 1 : count_digits(whole);
            print_digits_before(out, whole);
            return out;
        }
    }
    const auto decimal = jkj::dragonbox::to_decimal(size, jkj::dragonbox::policy::sign::ignore);
    return print_decimal(out, decimal.significand, decimal.exponent);
}

} // namespace

char* print_float(char* out, float number) { return print(out, number); }
char* print_float(char* out, double number) { return print(out, number); }

double widened_by_digits(float number) {
    // Scaled by 10^places, neighbouring floats lie 1 to 10 apart, and the product is exact. The
    // shortest digits are then the nearest multiple of ten if that reads back, or else of one.
    const auto bits = std::bit_cast<std::uint32_t>(number);
    const int gap_exponent = static_cast<int>(bits >> 23U & 0xFFU) - 150;
    if (gap_exponent < 0 && gap_exponent > -40 && (bits & 0x7FFFFFU) != 0) [[likely]] {
        // The fraction is log10(2).
        const std::size_t places = static_cast<std::size_t>(-gap_exponent) * 1233 / 4096 + 1;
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
