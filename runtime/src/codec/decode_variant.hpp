// Variants: in a wrapper that names the alternative, with a tag, or bare. The wrapper is always
// read, so older files load when a variant gains a word.
#pragma once

#include "codec/decode_wrapper.hpp"
#include "codec/names.hpp"
#include "codec/tags.hpp"

namespace reflgen::detail {

/// `decode` takes the alternative's type and its address.
template <class Decode>
auto decode_alternative(const TypeInfo& type, void* variant, std::size_t index, Decode decode) {
    const TypeInfo& part = info_of(*type.part_types[index]);
    return fill_made(
        part, [&] { return alternative_to_fill(type, variant, index); },
        [&](void* held) { return decode(part, held); });
}

template <Source In>
Cursor<In> decode_named_variant(In& in, Cursor<In> at, Cursor<In> name_at, const TypeInfo& type,
                                void* value) {
    const std::optional<std::string_view> name = in.text(name_at);
    if (!name) {
        return in.fail_expecting(name_at, "a type's name");
    }
    const Result<std::size_t> index = find_alternative(type, *name);
    return index ? decode_alternative(type, value, *index,
                                      [&](const TypeInfo& part, void* held) {
                                          return decode_wrapper(in, at, &part, held, true);
                                      })
                 : fail(in, name_at, index.error());
}

template <Source In>
Cursor<In> decode_tagged_variant(In& in, Cursor<In> at, Cursor<In> tag_at, const TypeInfo& type,
                                 void* value) {
    const Tagging& tagging = type.spelling.tagging;
    const std::optional<std::string_view> tag = in.text(tag_at);
    if (!tag) {
        return in.fail_expecting(tag_at, "a string that names the type");
    }
    const Result<std::size_t> index = find_tagged_alternative(type, *tag);
    if (!index) {
        return fail(in, tag_at, index.error());
    }
    return decode_alternative(
        type, value, *index, [&](const TypeInfo& part, void* held) -> Cursor<In> {
            if (tagging.content.empty() && takes_tag(part)) {
                return decode_object(in, at, part, held, {.tag_key = tagging.key});
            }
            if (!is_monostate(part) &&
                (tagging.content.empty() || find_member(in, at, tagging.content) == nullptr)) {
                in.skip(at);
                return fail(in, in.place_of(at), ErrorCode::MissingKey,
                            key_is_missing(tagging.content));
            }
            return decode_beside_tag(in, at, tagging, [&](Cursor<In> content) {
                return is_monostate(part) && in.is_null(content) ? in.past(content)
                                                                 : in.decoder(part)(content, held);
            });
        });
}

/// More than one for a YAML scalar with no quotes, of which the first counts most.
template <Source In> Kinds kinds_at(In& in, Cursor<In> at) {
    using enum Value::Kind;
    if (in.is_null(at)) {
        return only(Null);
    }
    if (in.is_array(at) || in.is_object(at)) {
        return only(in.is_array(at) ? Array : Object);
    }
    const Kinds none;
    return (in.boolean(at) ? only(Boolean) : none) |
           (!in.number(at).empty() ? only(Number) : none) | (in.text(at) ? only(String) : none);
}

inline Kinds kinds_of_alternative(const Type& part) {
    return is_monostate(info_of(part)) ? only(Value::Kind::Null) : usual_kinds(info_of(part));
}

template <Source In> bool has_required_keys(In& in, Cursor<In> at, const TypeInfo& type) {
    for (std::uint32_t position = 0; position < type.field_infos.size(); ++position) {
        const auto names_it = [&](std::string_view key) {
            const std::uint32_t* found = type.members.find(key);
            return found != nullptr && *found == position;
        };
        if (type.field_infos[position].is_required && in.find_key(at, names_it) == nullptr) {
            return false;
        }
    }
    return true;
}

/// Among the alternatives of its kind, the one whose Required keys the value has, and that rules
/// out the others.
template <Source In>
std::optional<std::size_t> choose_alternative(In& in, Cursor<In> at, const TypeInfo& type,
                                              Kinds kind) {
    const auto has_kind = [&](const Type* part) {
        return (kinds_of_alternative(*part) & kind).any();
    };
    const bool goes_by_keys =
        in.is_object(at) && std::ranges::count_if(type.part_types, has_kind) > 1;
    std::optional<std::size_t> chosen;
    const TypeInfo* chosen_class = nullptr;
    for (std::size_t index = 0; index < type.part_types.size(); ++index) {
        const TypeInfo* part =
            goes_by_keys ? class_behind(info_of(*type.part_types[index])) : nullptr;
        if (!has_kind(type.part_types[index]) ||
            (part != nullptr && !has_required_keys(in, at, *part))) {
            continue;
        }
        if (!chosen ||
            (part != nullptr && chosen_class != nullptr && !rules_out(*chosen_class, *part))) {
            chosen = index;
            chosen_class = part;
        }
    }
    return chosen;
}

template <Source In>
Cursor<In> decode_untagged_variant(In& in, Cursor<In> at, const TypeInfo& type, void* value) {
    const Kinds found = kinds_at(in, at);
    for (std::size_t kind = 0; kind < found.size(); ++kind) {
        const auto index =
            found[kind] ? choose_alternative(in, at, type, Kinds().set(kind)) : std::nullopt;
        if (index) {
            return decode_alternative(type, value, *index, [&](const TypeInfo& part, void* held) {
                return is_monostate(part) ? in.past(at) : in.decoder(part)(at, held);
            });
        }
    }
    Kinds taken;
    for (const Type* part : type.part_types) {
        taken |= kinds_of_alternative(*part);
    }
    if ((taken & found).none()) {
        return in.fail_expecting(at, kinds_text(taken));
    }
    in.skip(at);
    return fail(in, in.place_of(at), ErrorCode::MissingKey, has_no_required_keys(type));
}

template <Source In>
Cursor<In> decode_variant(In& in, Cursor<In> at, const TypeInfo& type, void* value) {
    const Tagging& tagging = type.spelling.tagging;
    if (tagging.is_untagged) {
        // A wrapper that names no alternative is that of a pointer among them.
        const Cursor<In> name_at =
            is_wrapper_key(in.first_key(at)) ? find_member(in, at, type_key) : nullptr;
        return name_at != nullptr && find_alternative(type, in.text(name_at).value_or(""))
                   ? decode_named_variant(in, at, name_at, type, value)
                   : decode_untagged_variant(in, at, type, value);
    }
    const std::string_view key = tagging.key.empty() ? type_key : tagging.key;
    if (!in.is_object(at)) {
        return in.fail_expecting(at, "an object with a " + in_quotes(key));
    }
    if (const Cursor<In> tag_at = !tagging.key.empty() ? find_member(in, at, key) : nullptr) {
        return decode_tagged_variant(in, at, tag_at, type, value);
    }
    if (const Cursor<In> name_at = find_member(in, at, type_key)) {
        return decode_named_variant(in, at, name_at, type, value);
    }
    in.skip(at);
    return fail(in, in.place_of(at), ErrorCode::MissingKey,
                tagging.key.empty() ? R"("$typeName" is missing)" + expected_alternatives(type)
                                    : tag_is_missing(key, type.part_types));
}

} // namespace reflgen::detail
