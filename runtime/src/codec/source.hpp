// What the decoder asks of a format that names its values, as JSON does.
#pragma once

#include "codec/cursor.hpp"
#include "codec/keys.hpp"
#include "codec/read_state.hpp"

#include <reflgen/value.hpp>

#include <concepts>
#include <optional>
#include <string_view>

namespace reflgen::detail {

/// Beside these, a source has:
/// - `elements(at, visit)`, which calls `visit(element, index)`;
/// - `members(at, visit)`, which calls `visit(key, place_of_key, value)`;
/// - `find_key(at, matches)`, the value of an object's first key that matches, or null.
template <class In>
concept Source = std::derived_from<In, ReadState> &&
                 requires(In& in, Cursor<In> at, const TypeInfo& type, void* value, Value& tree) {
                     { in.is_null(at) } -> std::same_as<bool>;
                     { in.is_bytes(at) } -> std::same_as<bool>; // Their text is base64.
                     { in.is_array(at) } -> std::same_as<bool>;
                     { in.is_object(at) } -> std::same_as<bool>;
                     // Each is empty if the value is of another kind. Text is valid until the next
                     // is asked for.
                     { in.boolean(at) } -> std::same_as<std::optional<bool>>;
                     { in.number(at) } -> std::same_as<std::string_view>;
                     { in.text(at) } -> std::same_as<std::optional<std::string_view>>;
                     {
                         in.number_name(at)
                     } -> std::same_as<std::optional<std::string_view>>; // Such as "NaN".
                     { in.first_key(at) } -> std::same_as<std::string_view>;
                     // After a value that has no parts, and after one that was read before.
                     { in.past(at) } -> std::same_as<Cursor<In>>;
                     { in.look_past(at) } -> std::same_as<Cursor<In>>;
                     // Both check the value.
                     { in.skip(at) } -> std::same_as<Cursor<In>>;
                     { in.tree(at, tree) } -> std::same_as<Cursor<In>>;
                     // For the root. Its ids are plain numbers to the writer, and so each wrapper
                     // is a level.
                     { in.whole_tree(at, tree) } -> std::same_as<Cursor<In>>;
                     // The format may have a quicker way for the type than `decode`.
                     { in.decoder(type)(at, value) } -> std::same_as<Cursor<In>>;
                     // Only a tree gives these: the node, if a migration may change it; the object
                     // that a null stands for, if a weak pointer reached it; and whether an Extra
                     // loses the keys that it had.
                     { in.own_tree(at) } -> std::same_as<Value*>;
                     { in.outside_object(at) } -> std::same_as<Shared>;
                     { in.replaces_extra() } -> std::same_as<bool>;
                     { in.is_root(at) } -> std::same_as<bool>;
                     { in.objects() } -> std::same_as<SharedObjects&>;
                     { in.place_of(at) } -> std::same_as<Place>;
                     { in.fail_expecting(at, "a number") } -> std::same_as<Cursor<In>>;
                 };

/// Records the read's error, unless it has one already. Returns null.
template <Source In> Cursor<In> fail(In& in, Place place, ErrorCode code, std::string cause) {
    in.problems().fail({std::move(place), code, std::move(cause)});
    return nullptr;
}

template <Source In> Cursor<In> fail(In& in, Cursor<In> at, const Error& error) {
    return fail(in, in.place_of(at), error.code(), error.message());
}

template <Source In> Cursor<In> find_member(In& in, Cursor<In> at, std::string_view key) {
    return in.find_key(at, [&](std::string_view other) { return other == key; });
}

/// The content of {"$id": ..., "$context": ...}, which is no level to the writer, or else null. One
/// such wrapper right inside another counts, or they could nest without end.
template <Source In> Cursor<In> content_of_free_wrapper(In& in, Cursor<In> at) {
    const bool is_unnamed = in.first_key(at) == id_key && find_member(in, at, type_key) == nullptr;
    const Cursor<In> content = is_unnamed ? find_member(in, at, content_key) : nullptr;
    return content != nullptr && in.first_key(content) != id_key ? content : nullptr;
}

/// A whole number from 0 up, or else empty.
template <Source In> std::optional<std::uint64_t> whole_number_at(In& in, Cursor<In> at) {
    return parse_whole_number(in.number(at), {0, ~std::uint64_t{0}});
}

} // namespace reflgen::detail
