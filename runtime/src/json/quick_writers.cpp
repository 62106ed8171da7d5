// The writers that spell the common types with the fewest calls. They leave the rest to the
// encoder.
#include "base/number_printing.hpp"
#include "codec/encode.hpp"
#include "json/writer.hpp"

#include <charconv>

namespace reflgen::detail::json {
namespace {

static_assert(longest_number < Writer::slack && Key::block <= Writer::slack);

template <class Integer>
char* write_integer(Writer& /*out*/, char* at, const TypeInfo& /*type*/, const void* value) {
    return std::to_chars(at, at + longest_number,
                         load_word<Integer>(static_cast<const char*>(value)))
        .ptr;
}

template <class Float>
char* write_float(Writer& /*out*/, char* at, const TypeInfo& /*type*/, const void* value) {
    return print_float(at, load_value<Float>(value));
}

char* write_bool(Writer& out, char* at, const TypeInfo& /*type*/, const void* value) {
    return out.raw(at, *static_cast<const bool*>(value) ? "true" : "false");
}

char* write_std_string(Writer& out, char* at, const TypeInfo& /*type*/, const void* value) {
    return out.string(at, *static_cast<const std::string*>(value));
}

/// For keys that are integers or std::strings, which need no conversion.
char* write_simple_map(Writer& out, char* at, const TypeInfo& type, const void* map) {
    const auto encode_key = out.encoder(*type.key_type);
    const auto encode = out.encoder(*type.element_type);
    const bool is_numbered = is_integer(type.key_type->shape);
    const auto write_entry = [&](char* next, const void* key, const void* value) {
        if (is_numbered) {
            *next = '"';
            next = encode_key(next + 1, key);
            *next++ = '"';
        } else {
            next = encode_key(next, key);
        }
        next = next != nullptr ? out.raw(next, ":") : nullptr;
        return next != nullptr ? encode(next, value) : nullptr;
    };
    at = out.open_object(at);
    const bool is_whole =
        at != nullptr && out.for_each_entry(type, map, [&](const void* key, const void* value) {
            if (!is_numbered && static_cast<const std::string*>(key)->starts_with('$')) {
                at = encode_entry(out, at, type, key, value);
            } else if (at = out.element(at,
                                        [&](char* next) { return write_entry(next, key, value); });
                       at == nullptr) {
                failed_at_key(out, *type.key_type, key);
            }
            return at != nullptr;
        });
    return is_whole ? out.close_object(at) : nullptr;
}

char* write_plain_class(Writer& out, char* at, const TypeInfo& type, const void* value) {
    if (!out.is_plain() || has_unknown_keys(type, value)) [[unlikely]] {
        return encode_class(out, at, type, value);
    }
    const Plan& plan = known_plan(type);
    at = out.open_object(at);
    if (at == nullptr) [[unlikely]] {
        return nullptr;
    }
    for (const FieldPlan& field : plan.fields) {
        at = out.room(at, field.key.size());
        at = at != nullptr ? field.write(out, field.key.copy_to(at), *field.type,
                                         static_cast<const char*>(value) + field.offset)
                           : nullptr;
        if (at == nullptr) [[unlikely]] {
            return out.failed_in(type.field_views[field.position].name());
        }
        *at++ = ',';
    }
    return out.close_here(plan.fields.empty() ? at : at - 1, '}');
}

} // namespace

WriteFunction write_function(const TypeInfo& type) {
    if (is_integer(type.shape)) {
        return with_integer_type(
            type.shape, [](auto zero) -> WriteFunction { return write_integer<decltype(zero)>; });
    }
    if (type.shape == Shape::Float || type.shape == Shape::Double) {
        return type.shape == Shape::Float ? write_float<float> : write_float<double>;
    }
    if (type.shape == Shape::Boolean || is_std_string(type)) {
        return type.shape == Shape::Boolean ? write_bool : write_std_string;
    }
    if (stored_kind(type) == StoredKind::Map &&
        (is_integer(type.key_type->shape) || is_std_string(*type.key_type))) {
        return write_simple_map;
    }
    return type.shape == Shape::Class && is_plain_class(type) && !type.omits
               ? write_plain_class
               : encode_function<Writer>(type);
}

} // namespace reflgen::detail::json
