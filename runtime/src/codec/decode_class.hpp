#pragma once

#include "codec/class_decoder.hpp"
#include "codec/tree_reader.hpp"
#include "reflect/construction.hpp"

namespace reflgen::detail {

template <Source In> bool may_be_older(In& in, Cursor<In> at, const TypeInfo& type) {
    return !type.versions.empty() && in.is_object(at) &&
           std::ranges::any_of(type.versions, [&](const VersionInfo& version) {
               const Cursor<In> number_at = find_member(in, at, version.key);
               return number_at == nullptr ||
                      whole_number_at(in, number_at).value_or(version.number) < version.number;
           });
}

/// A Migrate function needs a tree that it may change.
template <Source In>
[[gnu::noinline]] Cursor<In> decode_older(In& in, Cursor<In> at, const TypeInfo& type, void* object,
                                          Framing framing) {
    Value tree;
    const Cursor<In> after = in.tree(at, tree);
    if (after != nullptr && framing.is_wrapper) {
        tree.erase(type_key);
        if (const Value* id = tree.find(id_key); id != nullptr && is_number_value(*id)) {
            tree.erase(id_key);
        }
    }
    if (after != nullptr && !framing.tag_key.empty()) {
        tree.erase(framing.tag_key);
    }
    return after != nullptr &&
                   read_part(std::move(tree), type, object, in, in.objects(), in.place_of(at))
               ? after
               : nullptr;
}

/// Reads the constructor's arguments, and skips all else.
template <Source In>
Cursor<In> decode_arguments(In& in, Cursor<In> at, const TypeInfo& type,
                            Construction& construction) {
    return for_each_member(
        in, at, type, [&](std::string_view key, const Place& /*place*/, Cursor<In> held) {
            const std::uint32_t* position = find_loaded_field(type, key, in.loads_transient());
            const FieldInfo* field = position != nullptr ? &type.field_infos[*position] : nullptr;
            if (field == nullptr || !field->parameter ||
                is_filtered_out(in.options(), type, *position) ||
                (key != field->table->metadata.name &&
                 find_member(in, at, field->table->metadata.name) != nullptr)) {
                return in.skip(held);
            }
            return construction.fill_argument(*field->parameter, [&](void* argument) {
                const auto mark = in.mark();
                const Cursor<In> after = in.decoder(value_type(*field))(held, argument);
                return after != nullptr && in.complete(mark) ? after : nullptr;
            });
        });
}

/// Goes over the object twice: for the constructor, and then for the other fields.
template <Source In>
[[gnu::noinline]] Cursor<In> decode_constructed(In& in, Cursor<In> at, const TypeInfo& type,
                                                void* old, Framing framing) {
    Construction construction(type, old, in.options().context);
    if (const Result<void> is_possible = construction.check(); !is_possible) {
        return fail(in, at, is_possible.error());
    }
    if (decode_arguments(in, at, type, construction) == nullptr) {
        return nullptr;
    }
    for (std::size_t position = 0; position < type.field_infos.size(); ++position) {
        const FieldInfo& field = type.field_infos[position];
        if (field.parameter && may_be_omitted(field) &&
            !is_filtered_out(in.options(), type, position)) {
            if (const Result<void> made =
                    construction.make_empty_unless_given(*field.parameter, field);
                !made) {
                return fail(in, at, made.error());
            }
        }
    }
    const Result<void*> object = construction.construct();
    if (!object) {
        return fail(in, at, object.error());
    }
    const auto mark = in.mark();
    ClassDecoder<In> decoder(in, type, *object, 0, framing);
    decoder.skip_parameters();
    const Cursor<In> after = decoder.finish(at, for_each_member(in, at, type, decoder));
    if (after == nullptr || (old == nullptr && !in.run_movable_hooks(mark))) {
        return nullptr;
    }
    construction.finish();
    return after;
}

/// For an object that has a tag, and its value under the content's key. Returns its end.
template <Source In, class Decode>
Cursor<In> decode_beside_tag(In& in, Cursor<In> at, const Tagging& tagging, Decode decode) {
    KeySet keys;
    return in.members(
        at, [&](std::string_view key, const Place& place, Cursor<In> held) -> Cursor<In> {
            if (!keys.insert(key)) {
                return fail(in, place, ErrorCode::RepeatedKey, key_is_repeated(key));
            }
            if (key == tagging.content) {
                return decode(held);
            }
            const bool goes_on = key == tagging.key || key == schema_key ||
                                 in.problems().warn(place, ErrorCode::UnknownKey, [&] {
                                     return "unknown key " + in_quotes(key) + " beside " +
                                            in_quotes(tagging.key) + "; the value goes inside " +
                                            in_quotes(tagging.content);
                                 });
            return goes_on ? in.skip(held) : nullptr;
        });
}

template <Source In>
Cursor<In> decode_object(In& in, Cursor<In> at, const TypeInfo& type, void* object,
                         Framing framing) {
    if (may_be_older(in, at, type)) {
        Value* tree = in.own_tree(at);
        if (tree == nullptr || framing.is_wrapper || !framing.tag_key.empty()) {
            return decode_older(in, at, type, object, framing);
        }
        if (!migrate(*tree, type, in)) {
            return nullptr;
        }
    }
    if (needs_construction(type, object)) {
        return decode_constructed(in, at, type, object, framing);
    }
    ClassDecoder<In> decoder(in, type, object, 0, framing);
    return decoder.finish(at, for_each_member(in, at, type, decoder));
}

template <Source In>
Cursor<In> decode_class(In& in, Cursor<In> at, const TypeInfo& type, void* object) {
    const Tagging& tagging = type.spelling.tagging;
    // Data from before the class had its Content has no such keys.
    const bool has_content = !tagging.content.empty() && in.is_object(at) &&
                             find_member(in, at, tagging.content) != nullptr;
    const Cursor<In> tag_at = has_content ? find_member(in, at, tagging.key) : nullptr;
    if (tag_at == nullptr) {
        return decode_object(in, at, type, object, {});
    }
    return decode_own_tag(in, tag_at, type) != nullptr
               ? decode_beside_tag(in, at, tagging,
                                   [&](Cursor<In> content) {
                                       return decode_object(in, content, type, object, {});
                                   })
               : nullptr;
}

} // namespace reflgen::detail
