// Pointers and adapters, for every format.
#pragma once

#include "codec/keys.hpp"
#include "codec/sink.hpp"
#include "codec/tags.hpp"
#include "reflect/visit.hpp"

namespace reflgen::detail {

template <PointerSink Out>
Cursor<Out> encode_unknown_pointer(Out& out, Cursor<Out> at, const UnknownPointer& untyped);

template <PointerSink Out>
Cursor<Out> encode_target(Out& out, Cursor<Out> at, WrittenObjects::Target& target) {
    return out.define(at, target, [&](Cursor<Out> inside) {
        return target.content != nullptr
                   ? out.untyped_object(inside, target.type_name, *target.content)
                   : out.object(inside, *target.shared.type, target.shared.object, target.is_named);
    });
}

/// Those that came with unknown data, and then those that lay too deep to be written in place.
template <PointerSink Out>
Cursor<Out> encode_further_objects(Out& out, Cursor<Out> at, std::span<const Value> wrappers,
                                   bool is_outermost) {
    std::size_t index = 0;
    for (const Value& wrapper : wrappers) {
        const std::optional<UnknownPointer> untyped = as_unknown_pointer(wrapper);
        if (at != nullptr && untyped && !out.objects().is_written(*untyped)) {
            out.objects().refer_to(out.objects().target_of(*untyped));
            at = encode_element(out, at, index++, [&](Cursor<Out> next) {
                return encode_unknown_pointer(out, next, *untyped);
            });
        }
    }
    while (WrittenObjects::Target* target =
               at != nullptr && is_outermost ? out.objects().take_deferred() : nullptr) {
        at = encode_element(out, at, index++,
                            [&](Cursor<Out> next) { return encode_target(out, next, *target); });
    }
    return at;
}

/// Writes the object where a strong pointer first reaches it. One that lies deep in other shared
/// objects follows the outermost of those instead, so that a long list takes little stack.
template <PointerSink Out>
Cursor<Out> encode_definition(Out& out, Cursor<Out> at, WrittenObjects::Target& target,
                              bool is_named, std::span<const Value> further) {
    WrittenObjects& objects = out.objects();
    target.is_written = true;
    target.is_named = is_named;
    target.waits_in = 0;
    const bool is_supplied = target.shared.type != nullptr && target.shared.type->table.is_supplied;
    if (further.empty() && !is_supplied && objects.is_deep(out.depth_left())) {
        out.note_deep_object();
        if (out.defers()) {
            objects.defer(target);
            return out.reference(at, target, true);
        }
    }
    const bool is_outermost = objects.begin_definition(out.depth_left());
    at = is_supplied ? objects.build(target, [&] { return encode_target(out, at, target); })
                     : encode_target(out, at, target);
    if (at != nullptr && (!further.empty() || (is_outermost && objects.has_deferred()))) {
        objects.refer_to(target);
        // The wrapper and the array.
        at =
            out.enter(2) && out.enter()
                ? out.leave(out.leave(out.append_objects(at, target,
                                                         [&](Cursor<Out> first) {
                                                             return encode_further_objects(
                                                                 out, first, further, is_outermost);
                                                         })))
                : nullptr;
        at = at != nullptr ? at : out.failed_in(objects_key);
    }
    if (is_outermost) {
        objects.end_outermost_definition();
    }
    return at;
}

template <PointerSink Out>
Cursor<Out> encode_unknown_pointer(Out& out, Cursor<Out> at, const UnknownPointer& untyped) {
    if (untyped.owned != nullptr && !out.objects().is_written(untyped)) {
        if (const std::optional<UnknownPointer> definition = as_unknown_pointer(*untyped.owned)) {
            out.objects().target_of(untyped).is_written_by_owner = true;
            return encode_unknown_pointer(out, at, *definition);
        }
    }
    WrittenObjects::Target& target = out.objects().target_of(untyped);
    if (untyped.content == nullptr || target.is_written) {
        return out.reference(at, target, untyped.is_owner && !target.is_written);
    }
    if (untyped.live.object == nullptr) {
        target.type_name = untyped.type_name;
        target.content = untyped.content;
    }
    return encode_definition(out, at, target, untyped.type_name != nullptr, untyped.further);
}

/// Whether the object is written with its type's name, which a tag makes needless. Empty after an
/// error.
template <PointerSink Out>
std::optional<bool> names_pointee(Out& out, const TypeInfo& pointer, const TypeInfo& pointee) {
    if (!Sink<Out> || tag_key_of(pointer).empty()) {
        return pointer.is_polymorphic;
    }
    if (const Result<void> is_unique = check_tag_is_unique(pointer, pointee); !is_unique) {
        out.fail(is_unique.error());
        return std::nullopt;
    }
    return false;
}

/// For a pointer that may share its object.
template <PointerSink Out>
[[gnu::noinline]] Cursor<Out> encode_shared(Out& out, Cursor<Out> at, const TypeInfo& type,
                                            const void* pointer) {
    Shared shared = share_of(type, pointer);
    const bool is_weak = sharing_of(type) == Sharing::Weak;
    if (shared.object == nullptr || (shared.type == nullptr && is_weak)) {
        return out.null(at);
    }
    if (shared.type == nullptr || (type.is_polymorphic && !is_weak && !is_declared(shared))) {
        return out.fail(not_reflected(type, pointer));
    }
    WrittenObjects::Target& target = out.objects().target_of(std::move(shared));
    if (target.is_being_built) {
        return out.fail(leads_back_to_itself(*target.shared.type));
    }
    if (is_weak || (target.is_written && !out.objects().waits_outside(target))) {
        return !target.shared.type->table.is_supplied || out.objects().can_wait_for(target)
                   ? out.reference(at, target, false)
                   : out.fail(is_needed_too_soon(*target.shared.type));
    }
    const std::optional<bool> is_named = names_pointee(out, type, *target.shared.type);
    return is_named ? encode_definition(out, at, target, *is_named, {}) : nullptr;
}

/// For one that does not.
template <PointerSink Out>
Cursor<Out> encode_owner(Out& out, Cursor<Out> at, const TypeInfo& type, const void* pointer) {
    const Pointee held = pointee_of(type, pointer);
    if (held.object != nullptr) {
        if (type.is_polymorphic && !is_declared(held)) {
            return out.fail(not_reflected(type, pointer));
        }
        const std::optional<bool> is_named = names_pointee(out, type, *held.type);
        return is_named ? out.object(at, *held.type, held.object, *is_named) : nullptr;
    }
    const Value* unknown = unknown_pointee_of(type, pointer);
    if (unknown == nullptr) {
        return out.null(at);
    }
    if (const std::optional<UnknownPointer> untyped = as_unknown_pointer(*unknown)) {
        return encode_unknown_pointer(out, at, *untyped);
    }
    const std::string* name = type_name_in(*unknown);
    const bool is_plain = name != nullptr && is_plain_wrapper(*unknown) &&
                          unknown->as_object()->size() == 2 &&
                          unknown->as_object()->front().key == type_key;
    return is_plain ? out.untyped_object(at, name, *unknown->find(content_key))
                    : out.untyped_object(at, nullptr, *unknown);
}

/// For a set's element or a map's key.
template <PointerSink Out, class Write>
[[gnu::always_inline]] inline Cursor<Out> encode_key(Out& out, const TypeInfo& map, Write write) {
    return out.defers() && !has_address_keys(map) ? out.objects().write_whole(write) : write();
}

template <PointerSink Out>
Cursor<Out> encode_adapter(Out& out, Cursor<Out> at, const TypeInfo& type, const void* value) {
    const Result<void> saved = with_saved(type, value, out.options().context, [&](void* converted) {
        const auto write = [&] { return out.encoder(*type.element_type)(at, converted); };
        at = out.defers() ? out.objects().write_whole(write) : write();
        return at != nullptr;
    });
    return saved ? at : out.fail(saved.error());
}

} // namespace reflgen::detail
