// The members of one object of a class.
#pragma once

#include "base/messages.hpp"
#include "codec/decode_containers.hpp"
#include "codec/decode_link.hpp"
#include "codec/object_filler.hpp"
#include "codec/tags.hpp"
#include "codec/versions.hpp"

namespace reflgen::detail {

/// For data that will be written back, with the shared objects that it names.
template <Source In> Cursor<In> decode_untyped(In& in, Cursor<In> at, Value& value) {
    const Cursor<In> after = in.tree(at, value);
    if (after != nullptr) {
        in.objects().link(value);
    }
    return after;
}

/// The keys of an object that belong to what holds it.
struct Framing {
    /// It is its pointer's wrapper too, and so may have a "$typeName" and an "$id".
    bool is_wrapper = false;
    /// That of its variant.
    std::string_view tag_key{};
};

template <Source In> Cursor<In> decode_own_tag(In& in, Cursor<In> at, const TypeInfo& type) {
    const std::optional<std::string_view> value = in.text(at);
    if (!value) {
        return in.fail_expecting(at, in_quotes(type.tag_value));
    }
    return answers_to_tag(type, *value)
               ? in.past(at)
               : fail(in, in.place_of(at), ErrorCode::WrongType,
                      "expected " + in_quotes(type.tag_value) + ", found " + in_quotes(*value));
}

/// As a source's `members`. The elements of an AsArray class's array get its fields' names.
template <Source In, class Visit>
Cursor<In> for_each_member(In& in, Cursor<In> at, const TypeInfo& type, Visit&& visit) {
    if (!type.spelling.is_as_array || in.is_object(at)) {
        return in.members(at, visit);
    }
    const ArrayLength length = array_length(type);
    std::size_t count = 0;
    auto field = type.field_infos.begin();
    const Cursor<In> after = in.elements(at, [&](Cursor<In> element, std::size_t /*index*/) {
        if (++count > length.most) {
            return in.skip(element);
        }
        field = std::ranges::find(field, type.field_infos.end(), false, &FieldInfo::is_transient);
        return visit((field++)->table->metadata.name, in.place_of(element), element);
    });
    return after == nullptr || (count >= length.least && count <= length.most)
               ? after
               : fail(in, in.place_of(at), ErrorCode::WrongType,
                      has_wrong_length(count, length.least, length.most));
}

/// Visits an object's members, whatever its keys are like.
template <Source In> class ClassDecoder {
public:
    ClassDecoder(In& in, const TypeInfo& type, void* object, std::uint64_t given, Framing framing)
        : m_in(in), m_type(type), m_filler(in, type, object, in.mark(), given), m_framing(framing) {
    }

    /// For an object whose constructor has had them.
    void skip_parameters() { m_skips_parameters = true; }

    Cursor<In> operator()(std::string_view key, const Place& place, Cursor<In> at) {
        if (const std::uint32_t* position =
                find_loaded_field(m_type, key, m_in.loads_transient())) {
            return decode_field(m_filler.add_field(*position, key, place), *position, at);
        }
        if (!m_filler.add_other_key(key, place)) {
            return nullptr;
        }
        if (!key.empty() && key == m_framing.tag_key) {
            return m_in.skip(at);
        }
        if (is_tag_key(m_type, key)) {
            return decode_own_tag(m_in, at, m_type);
        }
        const bool holds_number = key.starts_with('$') && !m_in.number(at).empty();
        if (is_version_member(m_type, key, holds_number)) {
            return decode_version(at, std::string(key));
        }
        if (key == link_id_key && holds_number) {
            return decode_link_site(m_in, at, m_type, m_filler.object());
        }
        if (is_wrapper_member(key, holds_number)) {
            return m_framing.is_wrapper
                       ? m_in.skip(at)
                       : fail(m_in, place, ErrorCode::WrongType, is_no_pointer(m_type, key));
        }
        if (!warn_of_unknown_key(m_in, m_type, key, place)) {
            return nullptr;
        }
        return m_filler.keeps(key) ? decode_untyped(m_in, at, m_filler.add_extra(key))
                                   : m_in.skip(at);
    }

    /// Takes the object's start, and its end or null.
    Cursor<In> finish(Cursor<In> at, Cursor<In> after) {
        return after != nullptr && m_filler.restore_omitted(m_in.place_of(at)) &&
                       m_filler.finish(m_in.place_of(at), m_in.replaces_extra())
                   ? after
                   : nullptr;
    }

private:
    Cursor<In> decode_field(ObjectFiller::Action action, std::size_t position, Cursor<In> at) {
        using enum ObjectFiller::Action;
        const FieldInfo& field = m_type.field_infos[position];
        if (action != Read || (m_skips_parameters && field.parameter)) {
            return action != Fail ? m_in.skip(at) : nullptr;
        }
        void* place = field.route.follow(m_filler.object());
        if (field.table->proxy != nullptr) {
            return decode_through(m_in, at, *field.type, *field.table->proxy, place, 0);
        }
        return m_in.decoder(*field.type)(at, place);
    }

    /// Older data was migrated before it got here.
    Cursor<In> decode_version(Cursor<In> at, const std::string& key) {
        const std::optional<std::uint64_t> version = whole_number_at(m_in, at);
        if (!version) {
            return m_in.fail_expecting(at, "a whole number from 0 up");
        }
        const Result<void> is_current = check_is_current(m_type, key, *version);
        return is_current ? m_in.past(at) : fail(m_in, at, is_current.error());
    }

    In& m_in;
    const TypeInfo& m_type;
    ObjectFiller m_filler;
    Framing m_framing;
    bool m_skips_parameters = false;
};

} // namespace reflgen::detail
