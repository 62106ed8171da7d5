// Sequences, tuples, sets, maps, and trees with no type.
#pragma once

#include "base/key_set.hpp"
#include "codec/diagnostics.hpp"
#include "codec/encode_pointer.hpp"
#include "codec/tags.hpp"
#include "reflect/convert.hpp"

namespace reflgen::detail {

template <Sink Out>
[[gnu::always_inline]] inline Cursor<Out>
encode_part(Out& out, Cursor<Out> at, const TypeInfo& type, const void* value, std::size_t index) {
    return encode_element(out, at, index,
                          [&](Cursor<Out> next) { return out.encoder(type)(next, value); });
}

template <Sink Out>
Cursor<Out> encode_sequence(Out& out, Cursor<Out> at, const TypeInfo& type, const void* value) {
    const auto encode = out.encoder(*type.element_type);
    at = out.open_array(at);
    std::size_t index = 0;
    const bool is_whole = at != nullptr && for_each_element(type, value, [&](const void* element) {
                              at = encode_element(out, at, index++, [&](Cursor<Out> next) {
                                  return encode(next, element);
                              });
                              return at != nullptr;
                          });
    return is_whole ? out.close_array(at) : nullptr;
}

template <Sink Out>
Cursor<Out> encode_tuple(Out& out, Cursor<Out> at, const TypeInfo& type, const void* value) {
    at = out.open_array(at);
    for (std::size_t index = 0; at != nullptr && index < type.part_types.size(); ++index) {
        at = encode_part(out, at, info_of(*type.part_types[index]), part_of(type, value, index),
                         index);
    }
    return at != nullptr ? out.close_array(at) : nullptr;
}

/// For a set, or a map whose keys are not text.
template <Sink Out>
Cursor<Out> encode_entries(Out& out, Cursor<Out> at, const TypeInfo& type, const void* value) {
    at = out.open_array(at);
    std::size_t index = 0;
    const bool is_whole =
        at != nullptr && out.for_each_entry(type, value, [&](const void* key, const void* mapped) {
            at = encode_element(out, at, index++, [&](Cursor<Out> next) {
                if (type.shape == Shape::Set) {
                    return encode_key(out, type,
                                      [&] { return out.encoder(*type.key_type)(next, key); });
                }
                next = out.open_array(next);
                next = encode_key(out, type, [&] {
                    return next != nullptr ? encode_part(out, next, *type.key_type, key, 0)
                                           : nullptr;
                });
                next = next != nullptr ? encode_part(out, next, *type.element_type, mapped, 1)
                                       : nullptr;
                return next != nullptr ? out.close_array(next) : nullptr;
            });
            return at != nullptr;
        });
    return is_whole ? out.close_array(at) : nullptr;
}

/// Adds a map's key to the path of a write that has failed.
template <PointerSink Out>
Cursor<Out> failed_at_key(Out& out, const TypeInfo& type, const void* key) {
    const Result<std::string> text = key_to_text(type, key, out.options().context);
    return text ? out.failed_in(*text) : nullptr;
}

template <Sink Out>
Cursor<Out> encode_entry(Out& out, Cursor<Out> at, const TypeInfo& type, const void* key,
                         const void* mapped) {
    const Result<std::string> text = key_to_text(*type.key_type, key, out.options().context);
    if (!text) {
        return out.fail(text.error());
    }
    const std::string spelled =
        text->starts_with('$') ? spelled_map_key(*text, *type.element_type, mapped) : *text;
    at = out.member(at, spelled, [&](Cursor<Out> next) {
        return out.encoder(*type.element_type)(next, mapped);
    });
    return at != nullptr ? at : out.failed_in(*text);
}

template <Sink Out>
Cursor<Out> encode_map(Out& out, Cursor<Out> at, const TypeInfo& type, const void* value) {
    at = out.open_object(at);
    const bool is_whole =
        at != nullptr && out.for_each_entry(type, value, [&](const void* key, const void* mapped) {
            at = encode_entry(out, at, type, key, mapped);
            return at != nullptr;
        });
    return is_whole ? out.close_object(at) : nullptr;
}

template <Sink Out> Cursor<Out> encode_tree(Out& out, Cursor<Out> at, const Value& tree);

/// Into an object that is open.
template <Sink Out>
Cursor<Out> encode_members(Out& out, Cursor<Out> at, const Value::Members& members) {
    KeySet keys;
    for (auto member = members.begin(); at != nullptr && member != members.end(); ++member) {
        if (member->key == id_key || member->key == reference_key) {
            out.objects().avoid_id(member->value.as_uint().value_or(0));
        }
        out.note_member(*member);
        at = encode_member(out, at, member->key, [&](Cursor<Out> next) {
            return keys.insert(member->key)
                       ? encode_tree(out, next, member->value)
                       : out.fail(ErrorCode::RepeatedKey, key_is_repeated(member->key));
        });
    }
    return at;
}

template <Sink Out> Cursor<Out> encode_tree(Out& out, Cursor<Out> at, const Value& tree) {
    if (const Value::Array* elements = tree.as_array()) {
        at = out.open_array(at);
        for (std::size_t index = 0; at != nullptr && index < elements->size(); ++index) {
            at = encode_element(out, at, index, [&](Cursor<Out> next) {
                return encode_tree(out, next, (*elements)[index]);
            });
        }
        return at != nullptr ? out.close_array(at) : nullptr;
    }
    if (tree.as_object() == nullptr) {
        return out.scalar(at, tree);
    }
    if (const std::optional<UnknownPointer> unknown = as_unknown_pointer(tree)) {
        return encode_unknown_pointer(out, at, *unknown);
    }
    if (const std::optional<TypedAddress> target = as_unknown_link(tree)) {
        return encode_tree(out, at, out.tree_of_link(*target));
    }
    at = out.open_object(at);
    at = at != nullptr ? encode_members(out, at, *tree.as_object()) : nullptr;
    return at != nullptr ? out.close_object(at) : nullptr;
}

/// {"$typeName": ..., "$context": ...}
template <Sink Out, class Write>
Cursor<Out> encode_named(Out& out, Cursor<Out> at, std::string_view name, Write write) {
    at = out.open_object(at);
    at = at != nullptr
             ? out.member(at, type_key, [&](Cursor<Out> next) { return out.string(next, name); })
             : nullptr;
    at = at != nullptr ? out.member(at, content_key, write) : nullptr;
    return at != nullptr ? out.close_object(at) : nullptr;
}

/// A Sink's `untyped_object`. `name` may be null.
template <Sink Out>
Cursor<Out> encode_untyped_object(Out& out, Cursor<Out> at, const std::string* name,
                                  const Value& content) {
    const auto write = [&](Cursor<Out> next) { return encode_tree(out, next, content); };
    return name != nullptr ? encode_named(out, at, *name, write) : write(at);
}

} // namespace reflgen::detail
