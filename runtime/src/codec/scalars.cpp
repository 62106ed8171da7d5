#include "codec/scalars.hpp"

#include "codec/diagnostics.hpp"
#include "reflect/enum_text.hpp"
#include "reflect/integers.hpp"

namespace reflgen::detail {
namespace {

template <class Float> bool store_float(void* value, std::string_view literal) {
    const std::optional<Float> parsed = parse_float<Float>(literal);
    if (parsed) {
        store_value<Float>(value, *parsed);
    }
    return parsed.has_value();
}

} // namespace

bool store_literal(const TypeInfo& type, void* value, std::string_view literal, const Place& place,
                   Problems& problems) {
    if (type.shape == Shape::Float || type.shape == Shape::Double) {
        if (type.shape == Shape::Float ? store_float<float>(value, literal)
                                       : store_float<double>(value, literal)) {
            return true;
        }
    } else {
        const bool is_enum = type.shape == Shape::Enum;
        const ParsedInteger parsed =
            parse_integer(literal, is_enum ? type.range : range_of(type.shape));
        if (parsed.status == ParsedInteger::Status::Fits) {
            store_integer(is_enum ? type.element_type->shape : type.shape, value, parsed.bits);
            return true;
        }
        if (parsed.status == ParsedInteger::Status::HasFraction && !is_enum) {
            problems.fail({place, ErrorCode::WrongType, has_fraction(literal)});
            return false;
        }
    }
    problems.fail({place, ErrorCode::OutOfRange, is_out_of_range(literal, type)});
    return false;
}

bool store_enum_name(const TypeInfo& type, void* value, std::string_view name, const Place& place,
                     Problems& problems) {
    const ParsedEnum parsed = parse_enum(type, name);
    if (const std::optional<std::string_view> unknown = parsed.unknown) {
        const auto cause = [&] { return is_no_enumerator(*unknown, type); };
        if (!type.fallback) {
            problems.fail({place, ErrorCode::UnknownName, cause()});
            return false;
        }
        if (!problems.warn(place, ErrorCode::UnknownName, cause)) {
            return false;
        }
    }
    store_integer(type.element_type->shape, value, parsed.bits);
    return true;
}

bool warn_of_repeat(Place place, Problems& problems) {
    return problems.warn(std::move(place), ErrorCode::RepeatedKey,
                         [] { return "the set has this element already, and holds it once"; });
}

} // namespace reflgen::detail
