// What the encoder asks of a format. Each function takes a cursor where a value goes, and returns
// where to go on, or null after an error.
#pragma once

#include "codec/cursor.hpp"
#include "codec/write_state.hpp"

#include <concepts>

namespace reflgen::detail {

/// Enough for pointers, which every format shares. Beside these, it has:
/// - `element(at, write)`, in an array that is open;
/// - `define(at, target, write)`, around a shared object;
/// - `append_objects(at, target, write)`, which gives that an array of further shared objects.
template <class Out>
concept PointerSink =
    std::derived_from<Out, WriteState<Cursor<Out>>> &&
    requires(Out& out, Cursor<Out> at, WrittenObjects::Target& target, const TypeInfo& type,
             const void* value, const std::string* name, const Value& tree) {
        { out.null(at) } -> std::same_as<Cursor<Out>>;
        { out.reference(at, target, /*is_owner=*/false) } -> std::same_as<Cursor<Out>>;
        // With the type's name, or without.
        { out.object(at, type, value, true) } -> std::same_as<Cursor<Out>>;
        { out.untyped_object(at, name, tree) } -> std::same_as<Cursor<Out>>;
        // The format may have a quicker way for the type than `encode`.
        { out.encoder(type)(at, value) } -> std::same_as<Cursor<Out>>;
    };

/// A format that names its values, as JSON does. It also has `member(at, key, write)`, and
/// `for_each_entry(type, map, visit)`, which sorts if it must.
template <class Out>
concept Sink =
    PointerSink<Out> && requires(Out& out, Cursor<Out> at, std::string_view text,
                                 const TypeInfo& type, const void* value, const Value& tree) {
        { out.open_array(at) } -> std::same_as<Cursor<Out>>;
        { out.close_array(at) } -> std::same_as<Cursor<Out>>;
        { out.open_object(at) } -> std::same_as<Cursor<Out>>;
        { out.close_object(at) } -> std::same_as<Cursor<Out>>;
        { out.string(at, text) } -> std::same_as<Cursor<Out>>;
        { out.bytes(at, text) } -> std::same_as<Cursor<Out>>;
        // For bool too.
        { out.number(at, type, value) } -> std::same_as<Cursor<Out>>;
        // For a Value that has no parts.
        { out.scalar(at, tree) } -> std::same_as<Cursor<Out>>;
    };

template <PointerSink Out, class Write>
[[gnu::always_inline]] inline Cursor<Out> encode_element(Out& out, Cursor<Out> at,
                                                         std::size_t index, Write write) {
    at = out.element(at, write);
    return at != nullptr ? at : out.failed_in(index);
}

template <Sink Out, class Write>
Cursor<Out> encode_member(Out& out, Cursor<Out> at, std::string_view key, Write write) {
    at = out.member(at, key, write);
    return at != nullptr ? at : out.failed_in(key);
}

} // namespace reflgen::detail
