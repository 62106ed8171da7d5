#include "reflect/convert.hpp"

#include "base/messages.hpp"
#include "reflect/copy.hpp"
#include "reflect/durations.hpp"
#include "reflect/enum_text.hpp"
#include "reflect/integers.hpp"
#include "reflect/visit.hpp"

#include <cmath>
#include <memory>

namespace reflgen::detail {
namespace {

bool is_float(const TypeInfo& type) {
    return type.shape == Shape::Float || type.shape == Shape::Double;
}
bool is_whole(const TypeInfo& type) { return is_integer(type.shape) || type.shape == Shape::Enum; }

Shape stored_as(const TypeInfo& type) {
    return type.shape == Shape::Enum ? type.element_type->shape : type.shape;
}
IntegerRange values_of(const TypeInfo& type) {
    return type.shape == Shape::Enum ? type.range : range_of(type.shape);
}

Error out_of_range(const std::string& number, const TypeInfo& type) {
    return {ErrorCode::OutOfRange, number + " does not fit in " + std::string(type.name())};
}

Whole load_whole(const TypeInfo& type, const void* from) {
    const std::uint64_t bits = load_integer(stored_as(type), from);
    return {bits, values_of(type).min < 0 && static_cast<std::int64_t>(bits) < 0};
}

Result<void> store_whole(const TypeInfo& type, void* to, Whole whole) {
    if (!whole.fits(values_of(type))) {
        return out_of_range(whole.text(), type);
    }
    store_integer(stored_as(type), to, whole.bits);
    return {};
}

/// A double may be rounded to a float, but not become infinite.
Result<void> store_float(const TypeInfo& type, void* to, double number) {
    if (type.shape == Shape::Double) {
        store_value<double>(to, number);
    } else if (std::isfinite(number) &&
               std::abs(number) > double{std::numeric_limits<float>::max()}) {
        return out_of_range("the number", type);
    } else {
        store_value<float>(to, static_cast<float>(number));
    }
    return {};
}

Result<void> convert_number(const TypeInfo& to_type, void* to, const TypeInfo& from_type,
                            const void* from) {
    if (is_float(from_type)) {
        const double number = from_type.shape == Shape::Float ? double{load_value<float>(from)}
                                                              : load_value<double>(from);
        if (is_float(to_type)) {
            return store_float(to_type, to, number);
        }
        const std::optional<Whole> whole = as_whole(number);
        return whole ? store_whole(to_type, to, *whole)
                     : out_of_range(number == std::trunc(number) ? "the number" : "a fraction",
                                    to_type);
    }
    const Whole whole = load_whole(from_type, from);
    if (!is_float(to_type)) {
        return store_whole(to_type, to, whole);
    }
    const double number =
        to_type.shape == Shape::Float ? double{whole.as<float>()} : whole.as<double>();
    const std::optional<Whole> back = as_whole(number);
    return back && back->bits == whole.bits ? store_float(to_type, to, number)
                                            : out_of_range(whole.text(), to_type);
}

bool is_number_pair(const TypeInfo& to, const TypeInfo& from) {
    const bool has_enum = to.shape == Shape::Enum || from.shape == Shape::Enum;
    return has_enum ? is_integer(to.shape) || is_integer(from.shape)
                    : (is_whole(to) || is_float(to)) && (is_whole(from) || is_float(from));
}

bool is_text_pair(const TypeInfo& to, const TypeInfo& from) {
    return (to.shape == Shape::String &&
            (from.shape == Shape::String || from.shape == Shape::Enum)) ||
           (to.shape == Shape::Enum && from.shape == Shape::String);
}

/// By way of a temporary, since the source may lie inside the target, and a copy may fail.
Result<void> copy_safely(const TypeInfo& type, void* to, const void* from, const Context& context) {
    if (type.shape == Shape::Boolean || is_whole(type) || is_float(type)) {
        std::memmove(to, from, type.table.size);
        return {};
    }
    if (to == from) {
        return {};
    }
    if (type.shape == Shape::String || !type.table.can_create) {
        return deep_copy(type, to, from, context);
    }
    const std::unique_ptr<void, Disposer> between(type.table.create(), {type.table.manage});
    const Result<void> copied = deep_copy(type, between.get(), from, context);
    return copied ? deep_copy(type, to, between.get(), context) : copied;
}

Result<void> convert_to_optional(const TypeInfo& to_type, void* to, const TypeInfo& from_type,
                                 const void* from, const Context& context) {
    const auto& table = to_type.details<OptionalTable>();
    const void* held = table.get(to);
    Result<void> converted;
    fill_made(
        *to_type.element_type, [&] { return optional_to_fill(to_type, to); },
        [&](void* element) {
            return (converted = convert(*to_type.element_type, element, from_type, from, context))
                .has_value();
        });
    if (!converted && held == nullptr) {
        table.reset(to);
    }
    return converted;
}

/// Runs an adapter around a step, and gives the first failure of the two.
template <class Adapt, class Step> Result<void> through_adapter(Adapt adapt, Step step) {
    Result<void> stepped;
    const Result<void> adapted =
        adapt([&](void* saved) { return static_cast<bool>(stepped = step(saved)); });
    return adapted ? stepped : adapted;
}

} // namespace

Result<void> convert(const TypeInfo& to_type, void* to, const TypeInfo& from_type, const void* from,
                     const Context& context) {
    if (const void* same = from_type.cast(const_cast<void*>(from), to_type)) {
        return copy_safely(to_type, to, same, context);
    }
    if (is_number_pair(to_type, from_type)) {
        return convert_number(to_type, to, from_type, from);
    }
    if (is_text_pair(to_type, from_type)) {
        return key_from_text(to_type, to, *key_to_text(from_type, from, context, false), context);
    }
    const bool is_saved_form =
        from_type.shape == Shape::Adapter && *from_type.element_type == to_type;
    if (to_type.shape == Shape::Optional && !is_saved_form) {
        return convert_to_optional(to_type, to, from_type, from, context);
    }
    if (from_type.shape == Shape::Adapter) {
        return through_adapter(
            [&](auto visit) { return with_saved(from_type, from, context, visit); },
            [&](void* saved) {
                return convert(to_type, to, *from_type.element_type, saved, context);
            });
    }
    if (to_type.shape == Shape::Adapter) {
        return through_adapter([&](auto visit) { return load_saved(to_type, to, context, visit); },
                               [&](void* saved) {
                                   return convert(*to_type.element_type, saved, from_type, from,
                                                  context);
                               });
    }
    return Error(
        ErrorCode::WrongType,
        "cannot convert " + std::string(from_type.name()) + " to " +
            std::string(to_type.name() == from_type.name() ? to_type.cpp_name() : to_type.name()));
}

std::optional<int> conversion_cost(const TypeInfo& to, const TypeInfo& from) {
    enum Cost { Same, ToBase, Widening, Narrowing, ToFloat, OtherKind, Wrapped };
    if (from.is_a(to)) {
        return from == to ? Same : ToBase;
    }
    if (to.shape == Shape::Optional || to.shape == Shape::Adapter || from.shape == Shape::Adapter) {
        const bool unwraps = to.shape != Shape::Optional && from.shape == Shape::Adapter;
        const std::optional<int> inner = unwraps ? conversion_cost(to, *from.element_type)
                                                 : conversion_cost(*to.element_type, from);
        return inner ? std::optional(*inner + Wrapped) : std::nullopt;
    }
    if (!is_number_pair(to, from) && !is_text_pair(to, from)) {
        return std::nullopt;
    }
    if (to.kind() == from.kind()) {
        return to.shape == Shape::String || to.size() > from.size() ? Widening : Narrowing;
    }
    return is_float(to) ? ToFloat : OtherKind;
}

Value number_value(Shape shape, const void* number) {
    switch (shape) {
    case Shape::Boolean: return *static_cast<const bool*>(number);
    case Shape::Float: return load_value<float>(number);
    case Shape::Double: return load_value<double>(number);
    default:
        return with_integer_type(shape, [&](auto zero) {
            return Value(static_cast<decltype(zero)>(load_integer(shape, number)));
        });
    }
}

Result<std::string> key_to_text(const TypeInfo& type, const void* key, const Context& context,
                                bool is_stored) {
    std::string text;
    if (type.shape == Shape::String) {
        text = type.details<StringTable>().view(key);
    } else if (type.shape == Shape::Adapter) {
        const auto spell = [&](void* inner) {
            const Result<std::string> spelled =
                !type.unit.empty() && !type.spelling.is_as_number
                    ? duration_text(number_value(type.element_type->shape, inner), type.unit)
                    : key_to_text(*type.element_type, inner, context, is_stored);
            return spelled.transform([&](const std::string& inner_text) { text = inner_text; });
        };
        const Result<void> saved = through_adapter(
            [&](auto visit) { return with_saved(type, key, context, visit); }, spell);
        if (!saved) {
            return saved.error();
        }
    } else {
        const Whole whole = load_whole(type, key);
        std::string scratch;
        const bool is_named =
            type.shape == Shape::Enum && !(is_stored && type.spelling.is_as_number);
        const auto name = is_named ? enum_text(type, whole.bits, scratch) : std::nullopt;
        text = name ? std::string(*name) : whole.text();
    }
    return text;
}

Result<void> key_from_text(const TypeInfo& type, void* key, std::string_view text,
                           const Context& context) {
    if (type.shape == Shape::Adapter) {
        return through_adapter([&](auto visit) { return load_saved(type, key, context, visit); },
                               [&](void* saved) {
                                   return type.unit.empty() ? key_from_text(*type.element_type,
                                                                            saved, text, context)
                                                            : count_from_text(type, saved, text);
                               });
    }
    if (type.shape == Shape::String) {
        const auto& table = type.details<StringTable>();
        return table.assign(key, text) ? Result<void>()
                                       : Error(ErrorCode::OutOfRange, does_not_fit(table, text));
    }
    if (type.shape == Shape::Enum) {
        const ParsedEnum parsed = parse_enum(type, text);
        if (parsed.unknown) {
            return Error(ErrorCode::UnknownName, in_quotes(*parsed.unknown) + " is not a " +
                                                     std::string(type.name()) + "; " +
                                                     expected_enumerators(type));
        }
        store_integer(stored_as(type), key, parsed.bits);
        return {};
    }
    const ParsedInteger parsed = is_number_literal(text)
                                     ? parse_integer(text, values_of(type))
                                     : ParsedInteger{ParsedInteger::Status::HasFraction};
    if (parsed.status == ParsedInteger::Status::HasFraction) {
        return Error(ErrorCode::WrongType,
                     "expected a whole number as the key, found " + in_quotes(text));
    }
    if (parsed.status == ParsedInteger::Status::OutOfRange) {
        return out_of_range(excerpt(text), type);
    }
    store_integer(type.shape, key, parsed.bits);
    return {};
}

std::string does_not_fit(const StringTable& table, std::string_view text) {
    return text.size() <= table.max_size
               ? "this string cannot hold a NUL"
               : "the text has " + std::to_string(text.size()) + " bytes, and there is room for " +
                     std::to_string(table.max_size) + " before the NUL";
}

} // namespace reflgen::detail
