// The readers that take the common spellings inline. They leave the rest to the decoder.
#include "base/strings.hpp"
#include "codec/decode.hpp"
#include "reflect/integers.hpp"
#include "reflect/type_index.hpp"
#include "json/quick_numbers.hpp"

namespace reflgen::detail::json {
namespace {

[[gnu::always_inline]] inline bool is_word(const Reader& in, Token at, std::string_view word) {
    return in.bytes_from(at) > word.size() &&
           std::memcmp(in.raw(at), word.data(), word.size()) == 0 &&
           ends_word(in.raw(at)[word.size()]);
}

Token read_bool(Reader& in, Token at, const TypeInfo& type, void* value) {
    const bool is_true = is_word(in, at, "true");
    if (!is_true && !is_word(in, at, "false")) [[unlikely]] {
        return decode_bool(in, at, type, value);
    }
    *static_cast<bool*>(value) = is_true;
    return at + 1;
}

/// An object may be a wrapper, and is left to the decoder.
Token read_optional(Reader& in, Token at, const TypeInfo& type, void* value) {
    if (is_word(in, at, "null")) {
        clear_optional(type, value);
        return at + 1;
    }
    const char first = *in.raw(at);
    return first == '{' || first == 'n' || first == '/'
               ? decode_optional(in, at, type, value)
               : in.decoder(*type.element_type)(at, optional_to_fill(type, value));
}

Token read_std_string(Reader& in, Token at, const TypeInfo& /*type*/, void* value) {
    const std::optional<std::string_view> text = in.text(at);
    if (!text) {
        return in.fail_expecting(at, "a string");
    }
    replace_text(*static_cast<std::string*>(value), *text);
    return at + 1;
}

Token read_vector(Reader& in, Token at, const TypeInfo& type, void* value) {
    const bool stays_empty =
        in.can_open(at, '[') && *in.raw(at + 1) == ']' && vector_bytes(value).empty();
    return stays_empty ? at + 2 : decode_list(in, at, type, value);
}

/// Null unless the key is new, and is spelled as we write it.
void* insert_number(const Reader& in, Token at, const TypeInfo& type, void* map) {
    const Shape shape = type.key_type->shape;
    std::uint64_t bits = 0;
    const char* end = take_integer(in.raw(at) + 1, in.limit(), range_of(shape), bits);
    if (end == nullptr || end[0] != '"' || end[1] != ':') {
        return nullptr;
    }
    ProxyBuffer key;
    store_integer(shape, key.data(), bits);
    return type.details<MapTable>().insert(map, key.data());
}

/// Null unless the key is new, has no escape, and cannot be one of ours.
void* insert_text(const Reader& in, Token at, const TypeInfo& type, void* map) {
    if (*in.raw(at + 1) != ':' || in.raw(at)[1] == '$' || has_backslash(in.escaped_string(at))) {
        return nullptr;
    }
    std::string key(in.escaped_string(at));
    return type.details<MapTable>().insert(map, &key);
}

template <auto Insert>
Token read_simple_map(Reader& in, Token at, const TypeInfo& type, void* map) {
    if (!in.is_object(at)) {
        return decode_map(in, at, type, map);
    }
    const auto& table = type.details<MapTable>();
    const auto decode = in.decoder(*type.element_type);
    const auto mark = in.mark();
    table.clear(map, 0);
    for (at = in.open(at, '{'); at != nullptr && in.peek(at) != '}';) {
        if (void* value = *in.raw(at) == '"' ? Insert(in, at, type, map) : nullptr) {
            at = decode(at + 2, value);
        } else {
            const std::optional<std::string_view> key = in.key(at);
            at = key ? decode_entry(in, *key, in.place_of(at), at + 2, type, map) : nullptr;
        }
        at = in.end_entry(type, mark, at);
        at = at != nullptr ? in.next(at, '}') : nullptr;
    }
    return at != nullptr ? in.close(at) : nullptr;
}

/// From a key or the closing bracket. It is out of line, to keep the decoder off the quick stack.
[[gnu::noinline]] Token read_rest(Reader& in, Token opening, Token at, const TypeInfo& type,
                                  void* object, std::uint64_t seen) {
    ClassDecoder<Reader> decoder(in, type, object, seen, {});
    return decoder.finish(opening, in.members_from(at, decoder));
}

/// The field whose key the text starts with, or null.
[[gnu::noinline]] const FieldPlan* find_key(const Plan& plan, const char* text) {
    const auto found = std::ranges::find_if(
        plan.fields, [&](const FieldPlan& field) { return field.key.starts(text); });
    return found != plan.fields.end() ? &*found : nullptr;
}

/// Takes known keys that are spelled as we write them, and expects them in our order. A class of
/// floats alone, such as a vector or a colour, reads them with no call.
template <bool HasOnlyFloats>
Token read_plain_class(Reader& in, Token at, const TypeInfo& type, void* value) {
    const Plan& plan = known_plan(type);
    const Token opening = at;
    at = in.open(at, '{');
    std::uint64_t seen = 0;
    if (at == nullptr || in.options().filter) [[unlikely]] {
        return read_rest(in, opening, at, type, value, seen);
    }
    const FieldPlan* const last = plan.fields.data() + plan.fields.size();
    for (const FieldPlan* field = plan.fields.data(); in.bytes_from(at) >= plan.key_reach;
         ++field) {
        if (field == last || !field->key.starts(in.raw(at))) [[unlikely]] {
            field = find_key(plan, in.raw(at));
            if (field == nullptr) {
                break;
            }
        }
        if ((seen & field->bit) != 0) [[unlikely]] {
            break;
        }
        seen |= field->bit;
        void* place = static_cast<char*>(value) + field->offset;
        if constexpr (HasOnlyFloats) {
            at = read_number<float>(in, at + 2, *field->type, place);
        } else {
            at = field->read(in, at + 2, *field->type, place);
        }
        if (at == nullptr) [[unlikely]] {
            return nullptr;
        }
        const char after = *in.raw(at);
        if (after == ',') {
            ++at;
        } else if (after == '}' && (plan.required & ~seen) == 0) [[likely]] {
            return in.close(at);
        } else {
            at = in.next(at, '}');
            break;
        }
    }
    return read_rest(in, opening, at, type, value, seen);
}

/// Whether the token is this key, with its colon right after it.
[[gnu::always_inline]] inline bool is_key(const Reader& in, Token at, std::string_view key) {
    const char* text = in.raw(at);
    return in.bytes_from(at) > key.size() + 2 && text[0] == '"' &&
           std::memcmp(text + 1, key.data(), key.size()) == 0 && text[key.size() + 1] == '"' &&
           text[key.size() + 2] == ':';
}

/// Null unless the name, as it stands, means a type that the pointer can be filled with quickly.
const KnownPointee* find_pointee(Reader& in, const TypeInfo& pointer, std::string_view name) {
    KnownPointee& known = in.known_pointee(hash_name(name) + pointer.id);
    if (known.pointer == &pointer && is_same_text(known.name, name)) [[likely]] {
        return &known;
    }
    const TypeInfo* type =
        !has_backslash(name) ? current_index(in.options().registry).find(name, pointer.element_type)
                             : nullptr;
    const std::optional<std::size_t> offset =
        type != nullptr ? pointee_offset(pointer, *type) : std::nullopt;
    return offset ? &(known = {&pointer, name, type, plan_for(*type).read, *offset}) : nullptr;
}

/// What follows a wrapper's "$typeName" and "$context". Takes null too.
[[gnu::noinline]] Token read_rest_of_wrapper(Reader& in, Token at) {
    WrapperDecoder<Reader> decoder(in, nullptr, nullptr, true);
    return in.members_from(at != nullptr ? in.next(at, '}') : nullptr, decoder);
}

/// Takes an empty pointer that `is_sole_named_owner`, and a wrapper that starts as we write it.
Token read_owner(Reader& in, Token at, const TypeInfo& type, void* value) {
    const bool is_usual = *in.raw(at) == '{' && is_key(in, at + 1, type_key) &&
                          *in.raw(at + 3) == '"' && *in.raw(at + 4) == ',' &&
                          is_key(in, at + 5, content_key) && in.depth_left() > 0;
    const KnownPointee* known =
        is_usual ? find_pointee(in, type, in.escaped_string(at + 3)) : nullptr;
    void* object = known != nullptr ? fill_empty_pointer(type.details<PointerTable>(), value,
                                                         known->object->table, known->offset)
                                    : nullptr;
    if (object == nullptr) {
        return decode_pointer(in, at, type, value);
    }
    in.open(at, '{');
    at = known->read(in, at + 7, *known->object, object);
    return at != nullptr && *in.raw(at) == '}' ? in.close(at) : read_rest_of_wrapper(in, at);
}

} // namespace

ReadFunction read_function(const TypeInfo& type) {
    if (const ReadFunction read = number_reader(type)) {
        return read;
    }
    if (type.shape == Shape::Boolean || type.is_std_string) {
        return type.is_std_string ? read_std_string : read_bool;
    }
    if (type.shape == Shape::Optional && !type.spelling.keeps_null &&
        !type.element_type->table.is_supplied) {
        return read_optional;
    }
    if (type.shows_ends && decode_function<Reader>(type) == decode_list<Reader>) {
        return read_vector;
    }
    if (type.shape == Shape::Class && is_plain_class(type)) {
        const auto is_float = [](const FieldInfo& field) {
            return field.type->shape == Shape::Float;
        };
        return std::ranges::all_of(type.field_infos, is_float) ? read_plain_class<true>
                                                               : read_plain_class<false>;
    }
    if (is_simple_map(type) && !type.element_type->table.is_supplied) {
        return type.key_type->is_std_string ? read_simple_map<insert_text>
                                            : read_simple_map<insert_number>;
    }
    return type.shape == Shape::Pointer && is_sole_named_owner(type)
               ? read_owner
               : decode_function<Reader>(type);
}

} // namespace reflgen::detail::json
