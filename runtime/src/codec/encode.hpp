// The encoder: it gives a value of any type to a Sink.
#pragma once

#include "codec/encode_containers.hpp"
#include "codec/field_set.hpp"
#include "codec/names.hpp"
#include "reflect/durations.hpp"
#include "reflect/enum_text.hpp"
#include "reflect/integers.hpp"
#include "reflect/stored_kind.hpp"

namespace reflgen::detail {

/// The members of the object's Extra, or null after an error.
template <PointerSink Out>
const Value::Members* extra_to_save(Out& out, const TypeInfo& type, const Route& extra,
                                    const void* object) {
    const Result<const Value::Members*> members = checked_extra(type, extra, object);
    if (!members) {
        out.fail(members.error().code(), members.error().cause());
        out.failed_in(members.error().path());
    }
    return members.value_or(nullptr);
}

template <Sink Out>
Cursor<Out> encode_class(Out& out, Cursor<Out> at, const TypeInfo& type, const void* object) {
    if (const Result<void> ran = out.runs_hooks()
                                     ? run_hooks(type.before_save, object, out.options().context)
                                     : Result<void>();
        !ran) {
        return out.fail(ran.error());
    }
    at = out.open_object(at);
    for (const VersionInfo& version : type.versions) {
        const auto write = [&](Cursor<Out> next) { return out.scalar(next, version.number); };
        at = at != nullptr ? out.member(at, version.key, write) : nullptr;
    }
    const bool wrote_counts = out.writes_counts();
    for (std::size_t position = 0; at != nullptr && position < type.field_infos.size();
         ++position) {
        const FieldInfo& field = type.field_infos[position];
        if (!field.is_transient && !is_filtered_out(out.options(), type, position)) {
            out.set_writes_counts(field.is_as_number);
            at = encode_member(out, at, field.table->metadata.name, [&](Cursor<Out> next) {
                ProxyBuffer buffer;
                return out.encoder(*field.type)(next, field_value(field, object, buffer));
            });
        }
    }
    out.set_writes_counts(wrote_counts);
    if (at != nullptr && type.extra) {
        const Value::Members* extra = extra_to_save(out, type, *type.extra, object);
        at = extra != nullptr ? encode_members(out, at, *extra) : nullptr;
    }
    return at != nullptr ? out.close_object(at) : nullptr;
}

template <Sink Out>
Cursor<Out> encode_number(Out& out, Cursor<Out> at, const TypeInfo& type, const void* value) {
    return out.number(at, type, value);
}

template <Sink Out>
Cursor<Out> encode_enum(Out& out, Cursor<Out> at, const TypeInfo& type, const void* value) {
    const std::uint64_t bits = load_integer(type.element_type->shape, value);
    std::string scratch;
    const std::string_view name = enum_text(type, bits, scratch);
    return name.empty() ? out.scalar(at, ValueAccess::number(integer_text(bits, type.range)))
                        : out.string(at, name);
}

template <PointerSink Out>
Cursor<Out> encode_string(Out& out, Cursor<Out> at, const TypeInfo& type, const void* value) {
    const auto& table = type.details<StringTable>();
    const std::string_view text = table.view(value);
    return table.max_size == 0 || text.size() <= table.max_size
               ? out.string(at, text)
               : out.fail(ErrorCode::OutOfRange, does_not_fit(table, text));
}

template <Sink Out>
Cursor<Out> encode_bytes(Out& out, Cursor<Out> at, const TypeInfo& type, const void* value) {
    const auto& table = type.details<SequenceTable>();
    const std::size_t size = table.size(value);
    const void* first = size > 0 ? table.at(const_cast<void*>(value), 0) : nullptr;
    return out.bytes(at, {static_cast<const char*>(first), size});
}

template <Sink Out>
Cursor<Out> encode_duration(Out& out, Cursor<Out> at, const TypeInfo& type, const void* value) {
    if (out.writes_counts()) {
        return encode_adapter(out, at, type, value);
    }
    const Result<void> saved = with_saved(type, value, out.options().context, [&](void* count) {
        at =
            out.string(at, duration_text(number_value(type.element_type->shape, count), type.unit));
        return at != nullptr;
    });
    return saved ? at : out.fail(saved.error());
}

template <Sink Out>
Cursor<Out> encode_optional(Out& out, Cursor<Out> at, const TypeInfo& type, const void* value) {
    const void* held = type.details<OptionalTable>().get(const_cast<void*>(value));
    return held != nullptr ? out.encoder(*type.element_type)(at, held) : out.null(at);
}

template <Sink Out>
Cursor<Out> encode_variant(Out& out, Cursor<Out> at, const TypeInfo& type, const void* value) {
    const Result<std::size_t> index = alternative_to_save(type, value);
    return index ? out.object(at, info_of(*type.part_types[*index]), part_of(type, value, *index),
                              true)
                 : out.fail(index.error());
}

template <Sink Out>
Cursor<Out> encode_value(Out& out, Cursor<Out> at, const TypeInfo& /*type*/, const void* value) {
    return encode_tree(out, at, *static_cast<const Value*>(value));
}

template <PointerSink Out>
Cursor<Out> encode_opaque(Out& out, Cursor<Out> /*at*/, const TypeInfo& type,
                          const void* /*value*/) {
    return out.fail(ErrorCode::NotReflected, is_opaque(type, "saved"));
}

template <class Out>
using EncodeFunction = Cursor<Out> (*)(Out&, Cursor<Out>, const TypeInfo&, const void*);

template <Sink Out> EncodeFunction<Out> encode_function(const TypeInfo& type) {
    using enum StoredKind;
    switch (stored_kind(type)) {
    case Opaque: break;
    case Value: return encode_value<Out>;
    case Boolean:
    case Integer:
    case Float: return encode_number<Out>;
    case String: return encode_string<Out>;
    case Bytes: return encode_bytes<Out>;
    case Enum: return encode_enum<Out>;
    case Class: return encode_class<Out>;
    case List:
    case Array: return encode_sequence<Out>;
    case Tuple: return encode_tuple<Out>;
    case Map: return encode_map<Out>;
    case Set:
    case Pairs: return encode_entries<Out>;
    case Variant: return encode_variant<Out>;
    case Optional: return encode_optional<Out>;
    case Box:
    case Pointer:
        return sharing_of(type) == Sharing::Unshared ? encode_owner<Out> : encode_shared<Out>;
    case Duration: return encode_duration<Out>;
    case Adapter: return encode_adapter<Out>;
    }
    return encode_opaque<Out>;
}

} // namespace reflgen::detail
