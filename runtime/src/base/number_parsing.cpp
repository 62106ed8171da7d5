#include "base/number_parsing.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace reflgen::detail {
namespace {

struct NumberParts {
    bool is_negative = false;
    std::string_view whole;
    std::string_view fraction;
    std::int64_t exponent = 0;
};

bool take(std::string_view& text, char letter) {
    const bool found = text.starts_with(letter);
    text.remove_prefix(found ? 1 : 0);
    return found;
}

std::string_view take_digits(std::string_view& text) {
    const auto count = std::ranges::find_if_not(text, is_digit) - text.begin();
    const std::string_view digits = text.substr(0, static_cast<std::size_t>(count));
    text.remove_prefix(digits.size());
    return digits;
}

std::optional<NumberParts> split_number(std::string_view text) {
    NumberParts parts;
    parts.is_negative = take(text, '-');
    parts.whole = take_digits(text);
    if (parts.whole.empty() || (parts.whole.size() > 1 && parts.whole[0] == '0')) {
        return std::nullopt;
    }
    if (take(text, '.')) {
        parts.fraction = take_digits(text);
        if (parts.fraction.empty()) {
            return std::nullopt;
        }
    }
    if (take(text, 'e') || take(text, 'E')) {
        const bool is_negative = !take(text, '+') && take(text, '-');
        const std::string_view digits = take_digits(text);
        if (digits.empty()) {
            return std::nullopt;
        }
        constexpr std::int64_t past_any_document = std::int64_t{1} << 40U;
        for (const char digit : digits) {
            parts.exponent = std::min(parts.exponent * 10 + (digit - '0'), past_any_document);
        }
        parts.exponent = is_negative ? -parts.exponent : parts.exponent;
    }
    return text.empty() ? std::optional(parts) : std::nullopt;
}

bool append_digit(std::uint64_t& number, unsigned digit) {
    if (number > (std::numeric_limits<std::uint64_t>::max() - digit) / 10) {
        return false;
    }
    number = number * 10 + digit;
    return true;
}

} // namespace

bool is_number_literal(std::string_view text) { return split_number(text).has_value(); }

ParsedInteger parse_integer(std::string_view literal, IntegerRange range) {
    using Status = ParsedInteger::Status;
    const NumberParts parts = split_number(literal).value_or(NumberParts{});
    std::int64_t digits_to_point = static_cast<std::int64_t>(parts.whole.size()) + parts.exponent;
    std::uint64_t magnitude = 0;
    for (const std::string_view digits : {parts.whole, parts.fraction}) {
        for (const char digit : digits) {
            if (digits_to_point-- <= 0) {
                if (digit != '0') {
                    return {Status::HasFraction};
                }
            } else if (!append_digit(magnitude, static_cast<unsigned>(digit - '0'))) {
                return {Status::OutOfRange};
            }
        }
    }
    for (; digits_to_point > 0 && magnitude != 0; --digits_to_point) {
        if (!append_digit(magnitude, 0)) {
            return {Status::OutOfRange};
        }
    }
    if (magnitude > (parts.is_negative ? 0 - static_cast<std::uint64_t>(range.min) : range.max)) {
        return {Status::OutOfRange};
    }
    return {Status::Fits, parts.is_negative ? 0 - magnitude : magnitude};
}

template <class Float> std::optional<Float> parse_float(std::string_view literal) {
    Float value = 0;
    // Versions differ in whether they report a value out of range, but all store it.
    static_cast<void>(
        fast_float::from_chars(literal.data(), literal.data() + literal.size(), value));
    return std::isinf(value) ? std::nullopt : std::optional(value);
}

template <class Float> std::optional<Float> parse_non_finite(std::string_view name) {
    using Limits = std::numeric_limits<Float>;
    if (name == "NaN") {
        return Limits::quiet_NaN();
    }
    if (name == "Infinity" || name == "-Infinity") {
        return name[0] == '-' ? -Limits::infinity() : Limits::infinity();
    }
    return std::nullopt;
}

template std::optional<float> parse_float(std::string_view);
template std::optional<double> parse_float(std::string_view);
template std::optional<float> parse_non_finite(std::string_view);
template std::optional<double> parse_non_finite(std::string_view);

std::optional<std::uint64_t> parse_whole_number(std::string_view text, IntegerRange range) {
    if (!is_number_literal(text)) {
        return std::nullopt;
    }
    const ParsedInteger parsed = parse_integer(text, range);
    return parsed.status == ParsedInteger::Status::Fits ? std::optional(parsed.bits) : std::nullopt;
}

} // namespace reflgen::detail
