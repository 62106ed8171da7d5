// Each reader takes the common spellings inline, and leaves the rest to an exact, slower one.
#include "base/messages.hpp"
#include "document/causes.hpp"
#include "reflect/integers.hpp"
#include "json/reader.hpp"
#include "json/readers.hpp"

#include <bit>

namespace reflgen::detail::json {
namespace {

/// Any number of this many digits fits in 63 bits.
constexpr std::ptrdiff_t most_quick_digits = 18;

const char* take_digits(const char* text, std::uint64_t& number) {
    for (unsigned digit = 0; (digit = static_cast<unsigned char>(*text) - unsigned{'0'}) < 10;
         ++text) {
        number = number * 10 + digit;
    }
    return text;
}

/// Whether these are the digits of a whole part that JSON allows.
bool is_whole_part(const char* begin, const char* end) {
    return end - begin == 1 || (end != begin && *begin != '0');
}

[[gnu::noinline]] Token read_any_integer(Reader& in, Token at, const Plan& plan, void* value) {
    const std::string_view literal = in.peek(at) == '"' ? std::string_view() : in.word(at);
    if (!is_number_literal(literal)) {
        return in.fail_expecting(at, "a whole number");
    }
    const ParsedInteger parsed = parse_integer(literal, range_of(plan.type.shape));
    if (parsed.status == ParsedInteger::Status::HasFraction) {
        return in.fail(at, ErrorCode::WrongType, has_fraction(literal));
    }
    if (parsed.status == ParsedInteger::Status::OutOfRange) {
        return in.fail(at, ErrorCode::OutOfRange, is_out_of_range(literal, plan.type));
    }
    store_integer(plan.type.shape, value, parsed.bits);
    return at + 1;
}

template <class Integer> Token read_integer(Reader& in, Token at, const Plan& plan, void* value) {
    const char* text = in.raw(at);
    const bool is_negative = *text == '-';
    const char* digits = text + (is_negative ? 1 : 0);
    std::uint64_t magnitude = 0;
    const char* end = take_digits(digits, magnitude);
    const auto number = static_cast<std::int64_t>(is_negative ? 0 - magnitude : magnitude);
    if (!is_whole_part(digits, end) || end - digits > most_quick_digits || !ends_word(*end) ||
        !std::in_range<Integer>(number)) [[unlikely]] {
        return read_any_integer(in, at, plan, value);
    }
    const auto narrowed = static_cast<Integer>(number);
    std::memcpy(value, &narrowed, sizeof narrowed);
    return at + 1;
}

template <class Float>
[[gnu::noinline]] Token read_any_float(Reader& in, Token at, const Plan& plan, void* value) {
    std::optional<Float> number;
    if (in.peek(at) == '"') {
        number = parse_non_finite<Float>(in.string(at).value_or(""));
    } else if (const std::string_view literal = in.word(at); is_number_literal(literal)) {
        number = parse_float<Float>(literal);
        if (!number) {
            return in.fail(at, ErrorCode::OutOfRange, is_out_of_range(literal, plan.type));
        }
    }
    if (!number && parse_non_finite<Float>(in.word(at))) {
        return in.fail(at, ErrorCode::Syntax,
                       "JSON has no such number; write it as the string " + in_quotes(in.word(at)));
    }
    if (!number) {
        return in.fail_expecting(at, "a number");
    }
    *static_cast<Float*>(value) = *number;
    return at + 1;
}

/// A number that may have lost its leading digits, if it had too many: digits / 10^decimals.
struct Decimal {
    std::uint64_t digits = 0;
    std::size_t decimals = 0;
};

constexpr auto exact_powers_of_ten = [] {
    std::array<double, 23> powers{1};
    for (std::size_t index = 1; index < powers.size(); ++index) {
        powers[index] = powers[index - 1] * 10;
    }
    return powers;
}();

constexpr auto inverse_powers_of_ten = [] {
    auto powers = exact_powers_of_ten;
    for (double& power : powers) {
        power = 1 / power;
    }
    return powers;
}();

/// Exact when both operands are: the division then rounds once.
bool convert_quickly(Decimal decimal, double& number) {
    number = static_cast<double>(static_cast<std::int64_t>(decimal.digits)) /
             exact_powers_of_ten[decimal.decimals];
    return decimal.digits <= std::uint64_t{1} << 53U;
}

/// The double is within a few units of the true value. So both round to the same float, unless
/// they lie that close to halfway between two floats.
bool convert_quickly(Decimal decimal, float& number) {
    const double close = static_cast<double>(static_cast<std::int64_t>(decimal.digits)) *
                         inverse_powers_of_ten[decimal.decimals];
    number = static_cast<float>(close);
    constexpr std::uint64_t halfway = std::uint64_t{1} << 28U;
    constexpr std::uint64_t margin = 8;
    const std::uint64_t dropped_bits = std::bit_cast<std::uint64_t>(close) & (2 * halfway - 1);
    return dropped_bits - (halfway - margin) > 2 * margin;
}

template <class Float> Token read_float(Reader& in, Token at, const Plan& plan, void* value) {
    const char* text = in.raw(at);
    const bool is_negative = *text == '-';
    const char* digits = text + (is_negative ? 1 : 0);
    Decimal decimal;
    const char* end = take_digits(digits, decimal.digits);
    bool is_valid = is_whole_part(digits, end);
    if (*end == '.') {
        const char* fraction = end + 1;
        end = take_digits(fraction, decimal.digits);
        decimal.decimals = static_cast<std::size_t>(end - fraction);
        is_valid = is_valid && end != fraction;
        ++digits;
    }
    Float number = 0;
    if (!is_valid || end - digits > most_quick_digits || !ends_word(*end) ||
        !convert_quickly(decimal, number)) [[unlikely]] {
        return read_any_float<Float>(in, at, plan, value);
    }
    // Signs are unpredictable, so this takes no branch.
    using Bits = std::conditional_t<sizeof(Float) == 4, std::uint32_t, std::uint64_t>;
    const Bits sign = static_cast<Bits>(is_negative) << (8 * sizeof(Bits) - 1);
    *static_cast<Float*>(value) = std::bit_cast<Float>(std::bit_cast<Bits>(number) | sign);
    return at + 1;
}

Token read_bool(Reader& in, Token at, const Plan& /*plan*/, void* value) {
    in.peek(at);
    const std::string_view word = in.word(at);
    if (word != "true" && word != "false") {
        return in.fail_expecting(at, "true or false");
    }
    *static_cast<bool*>(value) = word.size() == 4;
    return at + 1;
}

} // namespace

ReadFunction number_reader(Shape shape) {
    switch (shape) {
    case Shape::Bool: return read_bool;
    case Shape::Float: return read_float<float>;
    case Shape::Double: return read_float<double>;
    default:
        return with_integer_type(
            shape, [](auto zero) -> ReadFunction { return read_integer<decltype(zero)>; });
    }
}

} // namespace reflgen::detail::json
