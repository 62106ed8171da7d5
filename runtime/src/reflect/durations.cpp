#include "reflect/durations.hpp"

#include "base/messages.hpp"
#include "base/value_access.hpp"
#include "reflect/integers.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <numeric>
#include <vector>

namespace reflgen::detail {
namespace {

struct NamedUnit {
    std::string_view suffix;
    std::string_view ratio;
};

/// As std::format spells them. Any other unit is "[1/60]s", or "[5]s".
constexpr std::array<NamedUnit, 9> named_units{{{"ns", "1/1000000000"},
                                                {"us", "1/1000000"},
                                                {"\xC2\xB5s", "1/1000000"},
                                                {"\xCE\xBCs", "1/1000000"},
                                                {"ms", "1/1000"},
                                                {"s", "1/1"},
                                                {"min", "60/1"},
                                                {"h", "3600/1"},
                                                {"d", "86400/1"}}};

struct Ratio {
    std::uint64_t above;
    std::uint64_t below;
};

std::optional<Ratio> parse_ratio(std::string_view text) {
    const std::size_t slash = text.find('/');
    const auto part = [](std::string_view digits) {
        return parse_whole_number(digits, range_of<std::uint64_t>()).value_or(0);
    };
    const Ratio ratio{part(text.substr(0, slash)),
                      slash == std::string_view::npos ? 1 : part(text.substr(slash + 1))};
    return ratio.above > 0 && ratio.below > 0 ? std::optional(ratio) : std::nullopt;
}

std::optional<Ratio> ratio_of_suffix(std::string_view suffix) {
    if (suffix.starts_with('[') && suffix.ends_with("]s")) {
        return parse_ratio(suffix.substr(1, suffix.size() - 3));
    }
    // NOLINTNEXTLINE(readability-qualified-auto): it is no pointer with MSVC.
    const auto named = std::ranges::find(named_units, suffix, &NamedUnit::suffix);
    return named != named_units.end() ? parse_ratio(named->ratio) : std::nullopt;
}

/// literal * from / to, which is a whole number or else no number of the range.
ParsedInteger scaled_exactly(std::string_view literal, Ratio from, Ratio to, IntegerRange range) {
    using enum ParsedInteger::Status;
    // Past this many decimal places, no unit could make up for them.
    constexpr int most_places = 60;
    const std::size_t letter = std::min(literal.find_first_of("eE"), literal.size());
    std::string digits(literal.substr(0, letter));
    const std::size_t point = std::min(digits.find('.'), digits.size());
    digits.erase(point, 1);
    digits.erase(digits.find_last_not_of('0') + 1);
    const bool is_negative = literal.starts_with('-');
    const std::size_t first = digits.find_first_not_of("-0");
    if (first == std::string::npos) {
        return {Fits};
    }
    const double exponent =
        (letter < literal.size()
             ? std::strtod(std::string(literal.substr(letter + 1)).c_str(), nullptr)
             : 0) +
        static_cast<double>(point) - static_cast<double>(digits.size());
    const auto significand =
        parse_whole_number(std::string_view(digits).substr(first), range_of<std::uint64_t>());
    if (!significand || std::abs(exponent) > most_places) {
        return {exponent < 0 ? HasFraction : OutOfRange};
    }
    std::vector above{*significand, from.above, to.below};
    std::vector below{from.below, to.above};
    (exponent > 0 ? above : below)
        .resize((exponent > 0 ? above : below).size() +
                    static_cast<std::size_t>(std::abs(exponent)),
                10);
    for (std::uint64_t divisor : below) {
        for (std::uint64_t& factor : above) {
            const std::uint64_t common = std::gcd(factor, divisor);
            factor /= common;
            divisor /= common;
        }
        if (divisor != 1) {
            return {HasFraction};
        }
    }
    std::uint64_t product = 1;
    for (const std::uint64_t factor : above) {
        if (product > std::numeric_limits<std::uint64_t>::max() / factor) {
            return {OutOfRange};
        }
        product *= factor;
    }
    return parse_integer((is_negative ? "-" : "") + std::to_string(product), range);
}

template <class Float>
bool store_scaled(void* count, std::string_view literal, Ratio from, Ratio to) {
    std::optional<Float> number = parse_float<Float>(literal);
    if (from.above != to.above || from.below != to.below) {
        const double scaled = parse_float<double>(literal).value_or(HUGE_VAL) *
                              (static_cast<double>(from.above) * static_cast<double>(to.below)) /
                              (static_cast<double>(from.below) * static_cast<double>(to.above));
        number = std::abs(scaled) <= double{std::numeric_limits<Float>::max()}
                     ? std::optional(static_cast<Float>(scaled))
                     : std::nullopt;
    }
    *static_cast<Float*>(count) = number.value_or(0);
    return number.has_value();
}

std::string suffix_of(std::string_view unit) {
    // NOLINTNEXTLINE(readability-qualified-auto): it is no pointer with MSVC.
    const auto named = std::ranges::find(named_units, unit, &NamedUnit::ratio);
    unit.remove_suffix(unit.ends_with("/1") ? 2 : 0);
    return named != named_units.end() ? std::string(named->suffix) : '[' + std::string(unit) + "]s";
}

} // namespace

std::string_view unit_of(const TypeInfo& type) {
    const std::string_view name = type.name();
    if (type.shape != Shape::Adapter || type.details<AdapterTable>().name == nullptr ||
        !name.starts_with("duration<")) {
        return {};
    }
    const std::size_t start = name.rfind(',') + 1;
    return name.substr(start, name.size() - start - 1);
}

std::string duration_text(const Value& count, std::string_view unit) {
    // NaN and the infinities are strings, and the same in every unit.
    const std::string* literal = ValueAccess::literal(count);
    return literal != nullptr ? *literal + suffix_of(unit) : *count.as_string();
}

Result<void> count_from_text(const TypeInfo& duration, void* count, std::string_view text) {
    const Shape shape = duration.element_type->shape;
    if (!is_integer(shape) && parse_non_finite<double>(text)) {
        if (shape == Shape::Float) {
            *static_cast<float*>(count) = parse_non_finite<float>(text).value_or(0);
        } else {
            *static_cast<double*>(count) = parse_non_finite<double>(text).value_or(0);
        }
        return {};
    }
    const std::string_view literal = text.substr(0, text.find_first_not_of("+-.0123456789eE"));
    const std::string_view suffix =
        text.substr(std::min(text.find_first_not_of(' ', literal.size()), text.size()));
    const std::optional<Ratio> to = parse_ratio(duration.unit);
    const std::optional<Ratio> from = suffix.empty() ? to : ratio_of_suffix(suffix);
    if (!is_number_literal(literal) || !from || !to) {
        return Error(
            ErrorCode::WrongType,
            R"(expected a duration, such as "1500ms", in ns, us, ms, s, min, h or d, found )" +
                in_quotes(text));
    }
    ParsedInteger scaled{ParsedInteger::Status::OutOfRange};
    if (is_integer(shape)) {
        scaled = scaled_exactly(literal, *from, *to, range_of(shape));
        store_integer(shape, count, scaled.bits);
    } else if (shape == Shape::Float ? store_scaled<float>(count, literal, *from, *to)
                                     : store_scaled<double>(count, literal, *from, *to)) {
        return {};
    }
    if (scaled.status == ParsedInteger::Status::Fits) {
        return {};
    }
    return Error(ErrorCode::OutOfRange,
                 in_quotes(text) + (scaled.status == ParsedInteger::Status::HasFraction
                                        ? " is no whole number of " + suffix_of(duration.unit)
                                        : " is out of range for " + std::string(duration.name())));
}

} // namespace reflgen::detail
