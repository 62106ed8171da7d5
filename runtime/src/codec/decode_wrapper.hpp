// The object that stands for a pointer or a variant: {"$typeName": ..., "$context": ...}, with
// "$id" if it is shared, or {"$ref": ...} alone. Its keys may come in any order.
#pragma once

#include "codec/decode_class.hpp"

#include <functional>

namespace reflgen::detail {

template <Source In>
Cursor<In> decode_wrapper(In& in, Cursor<In> at, const TypeInfo* type, void* object, bool is_level);

/// For "$objects". Each is read as the type that a reference before it has given it.
template <Source In> [[gnu::noinline]] Cursor<In> decode_further_objects(In& in, Cursor<In> list) {
    SharedObjects& objects = in.objects();
    return in.elements(list, [&](Cursor<In> at, std::size_t /*index*/) {
        const Cursor<In> id_at = in.is_object(at) ? find_member(in, at, id_key) : nullptr;
        const auto id = id_at != nullptr ? whole_number_at(in, id_at) : std::nullopt;
        Cursor<In> after = nullptr;
        const auto read = [&](const Shared& shared) {
            after = decode_wrapper(in, at, shared.type, shared.object, false);
        };
        return id && objects.fill(*id, read) ? after : in.skip(at);
    });
}

/// Visits a wrapper's members: reads "$context" into the object, and checks the others.
template <Source In> class WrapperDecoder {
public:
    /// With no type, the content must be null. `has_both` says that name and content were read.
    WrapperDecoder(In& in, const TypeInfo* type, void* object, bool has_both = false)
        : m_in(in), m_type(type), m_object(object), m_has_name(has_both), m_has_content(has_both) {}

    Cursor<In> operator()(std::string_view key, const Place& place, Cursor<In> at) {
        if (key == type_key && !std::exchange(m_has_name, true)) {
            return m_in.text(at) ? m_in.past(at) : m_in.fail_expecting(at, "a type's name");
        }
        if (key == content_key && !std::exchange(m_has_content, true)) {
            return decode_content(at);
        }
        if (key == type_key || key == content_key ||
            !(m_others ? *m_others : m_others.emplace()).insert(key)) {
            return fail(m_in, place, ErrorCode::RepeatedKey, key_is_repeated(key));
        }
        if (key == objects_key && m_in.is_array(at)) {
            return decode_further_objects(m_in, at);
        }
        const bool goes_on = is_allowed_in_wrapper(key) ||
                             m_in.problems().warn(place, ErrorCode::UnknownKey,
                                                  [&] { return is_outside_content(key); });
        return goes_on ? m_in.skip(at) : nullptr;
    }

private:
    Cursor<In> decode_content(Cursor<In> at) {
        if (m_type != nullptr) {
            return m_in.decoder(*m_type)(at, m_object);
        }
        return m_in.is_null(at)
                   ? m_in.past(at)
                   : m_in.fail_expecting(at, "null, as the pointer has no object of its own");
    }

    In& m_in;
    const TypeInfo* m_type;
    void* m_object;
    bool m_has_name;
    bool m_has_content;
    std::optional<KeySet> m_others;
};

/// A wrapper with no "$typeName" is no level to the writer, so `is_level` is false for it.
template <Source In>
Cursor<In> decode_wrapper(In& in, Cursor<In> at, const TypeInfo* type, void* object,
                          bool is_level) {
    // People leave "$context" out, and write the object's keys beside "$id" or "$typeName".
    if (type != nullptr && find_member(in, at, content_key) == nullptr &&
        (object == nullptr || in.find_key(at, std::not_fn(is_allowed_in_wrapper)) != nullptr)) {
        return type->shape == Shape::Class
                   ? decode_object(in, at, *type, object, {.is_wrapper = true})
                   : fail(in, in.place_of(at), ErrorCode::MissingKey,
                          R"(a )" + std::string(type->name()) + R"( goes inside "$context")");
    }
    WrapperDecoder<In> decoder(in, type, object);
    if (is_level) {
        return in.members(at, decoder);
    }
    in.lend_level();
    const Cursor<In> after = in.members(at, decoder);
    in.return_level();
    return after;
}

template <Source In> bool is_wrapper_of(In& in, Cursor<In> at, std::string_view type_name) {
    const Cursor<In> name_at =
        is_wrapper_key(in.first_key(at)) ? find_member(in, at, type_key) : nullptr;
    return name_at != nullptr && in.text(name_at) == type_name;
}

/// Whether it is {"$typeName": "", "$context": null}, which is how Piccolo writes null.
template <Source In> bool is_empty_wrapper(In& in, Cursor<In> at) {
    return is_wrapper_of(in, at, "");
}

} // namespace reflgen::detail
