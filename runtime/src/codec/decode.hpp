// The decoder: it fills a value of any type from a Source.
#pragma once

#include "codec/decode_pointer.hpp"
#include "codec/decode_scalars.hpp"
#include "codec/decode_variant.hpp"
#include "reflect/stored_kind.hpp"

namespace reflgen::detail {

template <Source In>
Cursor<In> decode_optional(In& in, Cursor<In> at, const TypeInfo& type, void* value) {
    const TypeInfo& element = *type.element_type;
    if (const bool is_null = in.is_null(at) && !type.spelling.keeps_null;
        is_null || is_empty_wrapper(in, at)) {
        type.details<OptionalTable>().reset(value);
        return is_null ? in.past(at) : decode_wrapper(in, at, nullptr, nullptr, true);
    }
    if (element.shape == Shape::Value && is_wrapper_of(in, at, element.name())) {
        return decode_wrapper(in, at, &element, optional_to_fill(type, value), true);
    }
    return fill_made(
        element, [&] { return optional_to_fill(type, value); },
        [&](void* held) { return in.decoder(element)(at, held); });
}

template <Source In>
Cursor<In> decode_adapter(In& in, Cursor<In> at, const TypeInfo& type, void* value) {
    Cursor<In> after = nullptr;
    const Result<void> loaded = load_saved(type, value, in.options().context, [&](void* saved) {
        const auto mark = in.mark();
        after = type.unit.empty() ? in.decoder(*type.element_type)(at, saved)
                                  : decode_count(in, at, type, saved);
        after = after != nullptr && in.run_movable_hooks(mark) ? after : nullptr;
        return after != nullptr;
    });
    return loaded ? after : fail(in, at, loaded.error());
}

/// A document that is one Value has no pointers for its ids to stand for.
template <Source In>
Cursor<In> decode_value(In& in, Cursor<In> at, const TypeInfo& /*type*/, void* value) {
    Value& tree = *static_cast<Value*>(value);
    return in.is_root(at) ? in.whole_tree(at, tree) : decode_untyped(in, at, tree);
}

template <Source In>
Cursor<In> decode_opaque(In& in, Cursor<In> at, const TypeInfo& type, void* /*value*/) {
    return fail(in, in.place_of(at), ErrorCode::NotReflected, is_opaque(type, "read"));
}

template <class In> using DecodeFunction = Cursor<In> (*)(In&, Cursor<In>, const TypeInfo&, void*);

template <Source In> DecodeFunction<In> decode_function(const TypeInfo& type) {
    using enum StoredKind;
    switch (stored_kind(type)) {
    case Opaque: break;
    case Value: return decode_value<In>;
    case Boolean: return decode_bool<In>;
    case Integer:
    case Float: return decode_number<In>;
    case String: return decode_string<In>;
    case Bytes: return decode_bytes<In>;
    case Enum: return decode_enum<In>;
    case Class: return decode_class<In>;
    case List:
        if (type.element_type->table.is_supplied) {
            return decode_supplied_list<In>;
        }
        if (type.details<SequenceTable>().grows_freely) {
            return decode_plain_list<In>;
        }
        return type.details<SequenceTable>().append != nullptr ? decode_list<In> : decode_array<In>;
    case Array: return decode_array<In>;
    case Tuple: return decode_tuple<In>;
    case Set: return decode_set<In>;
    case Map:
    case Pairs: return decode_map<In>;
    case Variant: return decode_variant<In>;
    case Optional: return decode_optional<In>;
    case Box:
    case Pointer: return decode_pointer<In>;
    case Link: return decode_link<In>;
    case Duration:
    case Adapter: return decode_adapter<In>;
    }
    return decode_opaque<In>;
}

} // namespace reflgen::detail
