// The encoder: it gives a value of any type to a Sink.
#pragma once

#include "codec/encode_class.hpp"
#include "codec/names.hpp"
#include "reflect/durations.hpp"
#include "reflect/enum_text.hpp"
#include "reflect/integers.hpp"
#include "reflect/stored_kind.hpp"

namespace reflgen::detail {

template <Sink Out>
Cursor<Out> encode_number(Out& out, Cursor<Out> at, const TypeInfo& type, const void* value) {
    return out.number(at, type, value);
}

template <Sink Out>
Cursor<Out> encode_enum(Out& out, Cursor<Out> at, const TypeInfo& type, const void* value) {
    const std::uint64_t bits = load_integer(type.element_type->shape, value);
    std::string scratch;
    const auto name = type.spelling.is_as_number ? std::nullopt : enum_text(type, bits, scratch);
    return name ? out.string(at, *name)
                : out.scalar(at, ValueAccess::number(integer_text(bits, type.range)));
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
    if (type.spelling.is_as_number) {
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
    const void* held = optional_value(type, value);
    const TypeInfo& element = *type.element_type;
    // Null can stand for only one of an empty optional and a null Value. The other takes a wrapper.
    if (held == nullptr) {
        return type.spelling.keeps_null
                   ? encode_named(out, at, "", [&](Cursor<Out> next) { return out.null(next); })
                   : out.null(at);
    }
    const bool is_null = element.shape == Shape::Value &&
                         static_cast<const Value*>(held)->kind() == Value::Kind::Null;
    return is_null && !type.spelling.keeps_null ? out.object(at, element, held, true)
                                                : out.encoder(element)(at, held);
}

template <Sink Out>
Cursor<Out> encode_variant(Out& out, Cursor<Out> at, const TypeInfo& type, const void* value) {
    const Result<std::size_t> index = alternative_to_save(type, value);
    if (!index) {
        return out.fail(index.error());
    }
    const TypeInfo& part = info_of(*type.part_types[*index]);
    const void* held = part_of(type, value, *index);
    const Tagging& tagging = type.spelling.tagging;
    const auto write = [&](Cursor<Out> next) { return out.encoder(part)(next, held); };
    if (tagging.is_untagged && has_usual_kind(part, held, out.options().context)) {
        return is_monostate(part) ? out.null(at) : write(at);
    }
    if (!tagging.content.empty()) {
        return encode_beside_tag(out, at, tagging, part, write);
    }
    if (!tagging.key.empty() && takes_tag(part)) {
        out.surroundings().tag_key = tagging.key;
        return write(at);
    }
    return out.object(at, part, held, true);
}

template <Sink Out>
Cursor<Out> encode_link(Out& out, Cursor<Out> at, const TypeInfo& type, const void* link) {
    const Result<Value> tree = out.tree_of_link(type, link);
    return tree ? encode_tree(out, at, *tree) : out.fail(tree.error());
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
    case Link: return encode_link<Out>;
    case Duration: return encode_duration<Out>;
    case Adapter: return encode_adapter<Out>;
    }
    return encode_opaque<Out>;
}

} // namespace reflgen::detail
