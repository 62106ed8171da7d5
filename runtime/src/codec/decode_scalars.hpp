// Numbers, strings, and the enums, bytes and durations that are saved as strings.
#pragma once

#include "base/base64.hpp"
#include "codec/scalars.hpp"
#include "codec/source.hpp"
#include "reflect/convert.hpp"
#include "reflect/durations.hpp"
#include "reflect/visit.hpp"

namespace reflgen::detail {

template <Source In>
Cursor<In> decode_bool(In& in, Cursor<In> at, const TypeInfo& /*type*/, void* value) {
    const std::optional<bool> flag = in.boolean(at);
    if (!flag) {
        return in.fail_expecting(at, "true or false");
    }
    *static_cast<bool*>(value) = *flag;
    return in.past(at);
}

template <class Float> bool store_non_finite(void* value, std::optional<std::string_view> name) {
    const std::optional<Float> number = parse_non_finite<Float>(name.value_or(""));
    if (number) {
        store_value<Float>(value, *number);
    }
    return number.has_value();
}

template <Source In>
[[gnu::noinline]] Cursor<In> decode_number(In& in, Cursor<In> at, const TypeInfo& type,
                                           void* value) {
    if (const std::string_view literal = in.number(at); !literal.empty()) {
        return store_literal(type, value, literal, in.place_of(at), in.problems()) ? in.past(at)
                                                                                   : nullptr;
    }
    if (type.shape != Shape::Float && type.shape != Shape::Double) {
        return in.fail_expecting(at, "a whole number");
    }
    const bool is_named = type.shape == Shape::Float
                              ? store_non_finite<float>(value, in.number_name(at))
                              : store_non_finite<double>(value, in.number_name(at));
    return is_named ? in.past(at) : in.fail_expecting(at, "a number");
}

template <Source In>
Cursor<In> decode_enum(In& in, Cursor<In> at, const TypeInfo& type, void* value) {
    if (!in.number(at).empty()) {
        return decode_number(in, at, type, value);
    }
    const std::optional<std::string_view> name = in.text(at);
    if (!name) {
        return in.fail_expecting(at, type.enumerators.empty()
                                         ? "a whole number"
                                         : "the name of a " + std::string(type.name()));
    }
    return store_enum_name(type, value, *name, in.place_of(at), in.problems()) ? in.past(at)
                                                                               : nullptr;
}

template <Source In>
Cursor<In> decode_string(In& in, Cursor<In> at, const TypeInfo& type, void* value) {
    const std::optional<std::string_view> text = in.text(at);
    if (!text || in.is_bytes(at)) {
        return in.fail_expecting(at, "a string");
    }
    const auto& table = type.details<StringTable>();
    return table.assign(value, *text)
               ? in.past(at)
               : fail(in, in.place_of(at), ErrorCode::OutOfRange, does_not_fit(table, *text));
}

template <Source In>
Cursor<In> decode_bytes(In& in, Cursor<In> at, const TypeInfo& type, void* value) {
    const std::optional<std::string_view> text = in.text(at);
    if (!text) {
        return in.fail_expecting(at, "a string");
    }
    const std::optional<std::string> bytes = decode_base64(*text);
    if (!bytes) {
        return fail(in, in.place_of(at), ErrorCode::Encoding, "the text is not base64");
    }
    assign_elements(type, value, *bytes);
    return in.past(at);
}

/// For the count of the duration `type`. A bare one is in the type's own unit.
template <Source In>
Cursor<In> decode_count(In& in, Cursor<In> at, const TypeInfo& type, void* count) {
    if (!in.number(at).empty()) {
        return decode_number(in, at, *type.element_type, count);
    }
    const std::optional<std::string_view> text = in.text(at);
    if (!text) {
        return in.fail_expecting(at, R"(a duration, such as "1500ms")");
    }
    const Result<void> parsed = count_from_text(type, count, *text);
    return parsed ? in.past(at) : fail(in, at, parsed.error());
}

} // namespace reflgen::detail
