// Which numbers a shape holds.
#include "lock/shapes.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <optional>

namespace reflgen::lock {
namespace {

struct Precision {
    /// Binary digits, without the sign.
    std::uint64_t digits = 0;
    bool is_signed = false;
    bool is_float = false;
};

/// No digits and no sign if it is no number.
Precision precision_of(const model::Shape& shape) {
    static const std::map<std::string, Precision> precisions{
        {"char", {7, true}}, {"byte", {8}}, {"i8", {7, true}},         {"u8", {8}},
        {"i16", {15, true}}, {"u16", {16}}, {"i32", {31, true}},       {"u32", {32}},
        {"i64", {63, true}}, {"u64", {64}}, {"f32", {24, true, true}}, {"f64", {53, true, true}}};
    if (shape.kind == "bits") {
        Precision precision = precision_of(shape.parts[0]);
        precision.digits = std::min(precision.digits, shape.size - (precision.is_signed ? 1U : 0U));
        return precision;
    }
    const auto found = precisions.find(shape.kind);
    return found != precisions.end() ? found->second : Precision{};
}

} // namespace

bool is_number(const model::Shape& shape) {
    const Precision precision = precision_of(shape);
    return precision.digits > 0 || precision.is_signed;
}

bool is_integer(const model::Shape& shape) {
    return is_number(shape) && !precision_of(shape).is_float;
}

bool holds_all_numbers(const model::Shape& from, const model::Shape& to) {
    const Precision had = precision_of(from);
    const Precision has = precision_of(to);
    return had.digits <= has.digits && (has.is_signed || !had.is_signed) &&
           (has.is_float || !had.is_float);
}

bool holds_number(const model::Shape& integer, const Value& number) {
    const Precision precision = precision_of(integer);
    const std::optional<std::uint64_t> positive = number.as_uint();
    const std::uint64_t digits =
        positive.value_or(~static_cast<std::uint64_t>(number.as_int().value_or(0)));
    return (positive || precision.is_signed) &&
           static_cast<std::uint64_t>(std::bit_width(digits)) <= precision.digits;
}

} // namespace reflgen::lock
