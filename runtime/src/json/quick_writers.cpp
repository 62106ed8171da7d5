// The writers that spell the common types with the fewest calls. They leave the rest to the
// encoder.
#include "base/digits.hpp"
#include "base/number_printing.hpp"
#include "codec/encode.hpp"
#include "reflect/layout.hpp"
#include "json/writer.hpp"

namespace reflgen::detail::json {
namespace {

static_assert(longest_number < Writer::slack && Key::block <= Writer::slack);

template <class Number>
[[gnu::always_inline]] inline char* write_number(Writer& /*out*/, char* at,
                                                 const TypeInfo& /*type*/, const void* value) {
    if constexpr (std::is_integral_v<Number>) {
        return print_integer(at, load_value<Number>(value));
    } else {
        return print_float(at, load_value<Number>(value));
    }
}

char* write_bool(Writer& /*out*/, char* at, const TypeInfo& /*type*/, const void* value) {
    const bool is_true = *static_cast<const bool*>(value);
    std::copy_n(is_true ? "true" : "false", 5, at);
    return at + (is_true ? 4 : 5);
}

/// For elements that lie side by side. `Number` is void unless they are numbers.
template <class Number>
char* write_list(Writer& out, char* at, const TypeInfo& type, const void* value) {
    const TypeInfo& element = *type.element_type;
    const std::span<const char> bytes =
        type.is_plain ? std::span(static_cast<const char*>(value), type.table.size)
                      : element_bytes(type, value);
    const std::size_t stride = element.table.size;
    at = out.open_array(at);
    if (at == nullptr || bytes.empty()) {
        return at != nullptr ? out.close_here(at, ']') : nullptr;
    }
    WriteFunction write = nullptr;
    if constexpr (std::is_void_v<Number>) {
        write = plan_for(element).write;
    } else {
        write = write_number<Number>;
    }
    for (std::size_t offset = 0; offset < bytes.size(); offset += stride) {
        at = out.element(at, [&](char* next) { return write(out, next, element, &bytes[offset]); });
        if (at == nullptr) [[unlikely]] {
            return out.failed_in(offset / stride);
        }
    }
    return out.close_here(at - 1, ']');
}

char* write_std_string(Writer& out, char* at, const TypeInfo& /*type*/, const void* value) {
    return out.string(at, *static_cast<const std::string*>(value));
}

char* write_optional(Writer& out, char* at, const TypeInfo& type, const void* value) {
    return optional_value(type, value) == nullptr ? std::copy_n("null", 4, at)
                                                  : encode_optional(out, at, type, value);
}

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
    if (is_number(type.shape)) {
        return with_number_type(
            type.shape, [](auto zero) -> WriteFunction { return write_number<decltype(zero)>; });
    }
    if (type.shape == Shape::Sequence && stored_kind(type) != StoredKind::Bytes &&
        is_contiguous(type)) {
        const Shape shape = type.element_type->shape;
        return is_number(shape) ? with_number_type(shape,
                                                   [](auto zero) -> WriteFunction {
                                                       return write_list<decltype(zero)>;
                                                   })
                                : write_list<void>;
    }
    if (type.shape == Shape::Boolean || type.is_std_string) {
        return type.shape == Shape::Boolean ? write_bool : write_std_string;
    }
    if (type.shape == Shape::Optional && !type.spelling.keeps_null) {
        return write_optional;
    }
    if (is_simple_map(type)) {
        return write_simple_map;
    }
    return type.shape == Shape::Class && is_plain_class(type) && !type.omits
               ? write_plain_class
               : encode_function<Writer>(type);
}

} // namespace reflgen::detail::json
