// Pointers, in both their shapes: the value alone, or a wrapper around it.
#pragma once

#include "codec/decode_wrapper.hpp"
#include "codec/pointer_filler.hpp"

#include <array>

namespace reflgen::detail {

template <Source In> class PointerDecoder {
public:
    PointerDecoder(In& in, const TypeInfo& type, void* pointer)
        : m_in(in), m_type(type), m_base(type.element_type), m_table(type.details<PointerTable>()),
          m_pointer(pointer), m_filler(in, type, pointer) {}

    Cursor<In> decode(Cursor<In> at) {
        if (m_in.is_null(at)) {
            m_filler.clear(m_in.outside_object(at));
            return m_in.past(at);
        }
        if (!(m_type.is_polymorphic ? m_in.is_object(at) : is_own_wrapper(at))) {
            return decode_bare(at);
        }
        if (const Cursor<In> tag_at = find_tag(at)) {
            return decode_tagged(at, tag_at);
        }
        if (const Cursor<In> name_at = find_member(m_in, at, type_key)) {
            return decode_named(at, name_at);
        }
        if (may_hold_foreign_ids() && !is_wrapper(at)) {
            return decode_bare(at);
        }
        if (const Cursor<In> id_at = find_member(m_in, at, reference_key)) {
            return decode_reference(at, id_at);
        }
        if (m_type.is_polymorphic && find_member(m_in, at, id_key) == nullptr) {
            return find_member(m_in, at, content_key) == nullptr ? decode_bare(at)
                                                                 : fail_without_name(at);
        }
        return may_be_base(at) ? decode_wrapped(at, *m_base, false) : fail_without_name(at);
    }

private:
    bool is_wrapper(Cursor<In> at) {
        return m_in.find_key(at, is_wrapper_key) != nullptr &&
               std::ranges::any_of(std::array{type_key, content_key, id_key, reference_key},
                                   [&](std::string_view key) {
                                       const Cursor<In> held = find_member(m_in, at, key);
                                       return held != nullptr &&
                                              is_wrapper_member(key, !m_in.number(held).empty());
                                   });
    }

    /// Elsewhere, an "$id" or a "$ref" that is no number is a mistake.
    [[nodiscard]] bool may_hold_foreign_ids() const {
        const TypeInfo* saved = m_base != nullptr ? &saved_pointee() : nullptr;
        return saved != nullptr && (saved->shape == Shape::Map || saved->shape == Shape::Variant ||
                                    saved->extra || saved->members.find(id_key) != nullptr ||
                                    saved->members.find(reference_key) != nullptr);
    }

    [[nodiscard]] const TypeInfo& saved_pointee() const {
        const TypeInfo* saved = m_base;
        while (saved->shape == Shape::Adapter) {
            saved = saved->element_type;
        }
        return *saved;
    }

    /// Null unless a tag names the object's type, and no "$typeName" does.
    Cursor<In> find_tag(Cursor<In> at) {
        const std::string_view key = tag_key_of(m_type);
        if (key.empty() || m_in.first_key(at) == type_key) {
            return nullptr;
        }
        if (const Cursor<In> tag_at = find_member(m_in, at, key)) {
            return tag_at;
        }
        const Cursor<In> content = find_member(m_in, at, content_key);
        return content != nullptr && m_in.is_object(content) ? find_member(m_in, content, key)
                                                             : nullptr;
    }

    Cursor<In> decode_tagged(Cursor<In> at, Cursor<In> tag_at) {
        const std::optional<std::string_view> tag = m_in.text(tag_at);
        if (!tag) {
            return m_in.fail_expecting(tag_at, "a string that names the type");
        }
        const Result<const TypeInfo*> type = m_filler.find_tagged(*tag);
        if (type) {
            return is_wrapper(at) ? decode_wrapped(at, **type, false) : decode_as(at, **type);
        }
        const Error& unknown = type.error();
        if (m_table.owner_offset == 0 || unknown.code() != ErrorCode::UnknownType) {
            return fail(m_in, tag_at, unknown);
        }
        Value data;
        const Cursor<In> after = m_in.problems().warn(m_in.place_of(tag_at), unknown.code(),
                                                      [&] { return unknown.cause(); })
                                     ? decode_untyped(m_in, at, data)
                                     : nullptr;
        if (after != nullptr) {
            keep_unknown_pointee(m_type, m_pointer, std::move(data));
        }
        return after;
    }

    /// A syntax error may have hidden the name, and is reported first.
    Cursor<In> fail_without_name(Cursor<In> at) {
        m_in.skip(at);
        return fail(m_in, at, m_filler.name_is_missing());
    }

    /// A variant's wrapper belongs to the variant, unless it is around a shared one or is empty.
    bool is_own_wrapper(Cursor<In> at) {
        return is_wrapper_key(m_in.first_key(at)) &&
               (saved_pointee().shape != Shape::Variant ||
                find_member(m_in, at, type_key) == nullptr || is_empty_wrapper(m_in, at));
    }

    /// An object with no name is of the pointee's type, unless a key shows that the name was
    /// forgotten.
    bool may_be_base(Cursor<In> at) {
        return !m_type.is_polymorphic || (m_base != nullptr && can_make(*m_base) &&
                                          m_in.find_key(at, [&](std::string_view key) {
                                              return m_filler.is_key_of_subtype(key);
                                          }) == nullptr);
    }

    std::optional<std::uint64_t> decode_id(Cursor<In> at) {
        const std::optional<std::uint64_t> id = whole_number_at(m_in, at);
        if (!id) {
            m_in.fail_expecting(at, "an id, which is a whole number from 0 up");
        }
        return id;
    }

    Cursor<In> decode_named(Cursor<In> at, Cursor<In> name_at) {
        const std::optional<std::string_view> name = m_in.text(name_at);
        if (!name) {
            return m_in.fail_expecting(name_at, "a type's name");
        }
        if (name->empty()) {
            m_filler.clear();
            return decode_wrapper(m_in, at, nullptr, nullptr, true);
        }
        const TypeInfo* type = m_filler.find_type(*name);
        return type != nullptr ? decode_wrapped(at, *type, true)
                               : decode_unknown(at, name_at, *name);
    }

    Cursor<In> decode_wrapped(Cursor<In> at, const TypeInfo& type, bool is_named) {
        const Cursor<In> id_at =
            m_table.sharing != Sharing::Unshared ? find_member(m_in, at, id_key) : nullptr;
        const std::optional<std::uint64_t> id = id_at != nullptr ? decode_id(id_at) : 0;
        if (!id) {
            return nullptr;
        }
        const bool is_filled = id_at != nullptr && m_in.objects().target(*id).is_filled;
        const auto make = [&]() -> void* {
            const Result<void*> object = id_at != nullptr
                                             ? m_filler.define(m_in.objects(), *id, type)
                                             : m_filler.object_to_fill(type);
            if (!object) {
                fail(m_in, object.error().code() == ErrorCode::RepeatedKey ? id_at : at,
                     object.error());
            }
            return object.value_or(nullptr);
        };
        if (is_filled) {
            make();
            return !m_in.problems().error() ? m_in.look_past(at) : nullptr;
        }
        if (id_at != nullptr) {
            m_in.objects().target(*id).is_being_built = type.table.is_supplied;
        }
        return m_filler.finish(fill_made(type, make, [&](void* object) {
            return decode_wrapper(m_in, at, &type, object, is_named);
        }));
    }

    Cursor<In> decode_as(Cursor<In> at, const TypeInfo& type) {
        const auto make = [&]() -> void* {
            const Result<void*> object = m_filler.object_to_fill(type);
            if (!object) {
                fail(m_in, at, object.error());
            }
            return object.value_or(nullptr);
        };
        return m_filler.finish(
            fill_made(type, make, [&](void* object) { return m_in.decoder(type)(at, object); }));
    }

    Cursor<In> decode_bare(Cursor<In> at) {
        if (m_type.is_polymorphic && !m_in.is_object(at)) {
            return m_in.fail_expecting(at, "null or an object with a " +
                                               in_quotes(m_filler.naming_key()));
        }
        return may_be_base(at) ? decode_as(at, *m_base) : fail_without_name(at);
    }

    Cursor<In> decode_reference(Cursor<In> at, Cursor<In> id_at) {
        const std::optional<std::uint64_t> id = decode_id(id_at);
        if (!id) {
            return nullptr;
        }
        const Result<void> referred = m_filler.refer(m_in.objects(), *id);
        return referred ? decode_wrapper(m_in, at, nullptr, nullptr, false)
                        : fail(m_in, id_at, referred.error());
    }

    Cursor<In> decode_unknown(Cursor<In> at, Cursor<In> name_at, std::string_view name) {
        if (const Result<void> is_unknown = m_filler.check_is_unknown(name); !is_unknown) {
            return fail(m_in, name_at, is_unknown.error());
        }
        const auto warning = [&] {
            return m_filler.unknown_type(name, m_table.owner_offset != 0 && !m_in.options().strict);
        };
        if (m_table.owner_offset == 0 && m_table.type_name == nullptr) {
            return fail(m_in, m_in.place_of(name_at), ErrorCode::UnknownType, warning());
        }
        if (!m_in.problems().warn(m_in.place_of(name_at), ErrorCode::UnknownType, warning)) {
            return nullptr;
        }
        if (m_table.owner_offset == 0) {
            m_table.reset(m_pointer, nullptr, name);
            return m_in.skip(at);
        }
        // In YAML it may look like a number, which no other format takes for a name.
        Value name_as_text = name;
        Value data;
        const Cursor<In> after = decode_untyped(m_in, at, data);
        if (after != nullptr) {
            data.set(type_key, std::move(name_as_text));
            keep_unknown_pointee(m_type, m_pointer, std::move(data));
        }
        return after;
    }

    In& m_in;
    const TypeInfo& m_type;
    const TypeInfo* m_base;
    const PointerTable& m_table;
    void* m_pointer;
    PointerFiller m_filler;
};

template <Source In>
[[gnu::noinline]] Cursor<In> decode_pointer(In& in, Cursor<In> at, const TypeInfo& type,
                                            void* value) {
    return PointerDecoder<In>(in, type, value).decode(at);
}

} // namespace reflgen::detail
