#pragma once

#include "codec/encode_containers.hpp"
#include "codec/field_set.hpp"

namespace reflgen::detail {

/// The members of the object's Extra, or null after an error.
template <PointerSink Out>
const Value::Members* extra_to_save(Out& out, const TypeInfo& type, const Route& extra,
                                    const void* object, std::string_view tag_key = {}) {
    const Result<const Value::Members*> members = checked_extra(type, extra, object, tag_key);
    if (!members) {
        out.fail(members.error().code(), members.error().cause());
        out.failed_in(members.error().path());
    }
    return members.value_or(nullptr);
}

/// Into an object that is open. Takes null too.
template <Sink Out>
Cursor<Out> encode_tag(Out& out, Cursor<Out> at, std::string_view key, const TypeInfo& type) {
    return at != nullptr
               ? out.member(at, key,
                            [&](Cursor<Out> next) { return out.string(next, type.tag_value); })
               : nullptr;
}

/// {"type": ..., "data": ...}
template <Sink Out, class Write>
Cursor<Out> encode_beside_tag(Out& out, Cursor<Out> at, const Tagging& tagging,
                              const TypeInfo& type, Write write) {
    at = encode_tag(out, out.open_object(at), tagging.key, type);
    at = at != nullptr && !is_monostate(type) ? encode_member(out, at, tagging.content, write) : at;
    return at != nullptr ? out.close_object(at) : nullptr;
}

template <Sink Out> class ClassEncoder {
public:
    ClassEncoder(Out& out, const TypeInfo& type, const void* object)
        : m_out(out), m_type(type), m_object(object),
          m_tag_key(std::exchange(out.surroundings().tag_key, {})),
          m_baseline(out.surroundings().baseline), m_link_id(out.link_id(type, object)) {}

    Cursor<Out> encode(Cursor<Out> at) {
        const Tagging& tagging = m_type.spelling.tagging;
        if (!tagging.content.empty()) {
            return encode_beside_tag(m_out, at, tagging, m_type,
                                     [&](Cursor<Out> next) { return encode_object(next, ""); });
        }
        return m_type.spelling.is_as_array && !has_filtered_field() && m_link_id == 0
                   ? encode_array(at)
                   : encode_object(at, tagging.key);
    }

private:
    /// An array cannot leave one out, so the class is then written as an object.
    [[nodiscard]] bool has_filtered_field() const {
        for (std::size_t position = 0; position < m_type.field_infos.size(); ++position) {
            if (!m_type.field_infos[position].is_transient &&
                is_filtered_out(m_out.options(), m_type, position)) {
                return true;
            }
        }
        return false;
    }

    bool is_omitted(const FieldInfo& field) {
        return field.omit != Omit::Never && m_out.runs_hooks() &&
               m_out.defaults().is_omitted(field, m_object);
    }

    bool is_left_out(std::size_t position) {
        const FieldInfo& field = m_type.field_infos[position];
        return field.is_transient || is_filtered_out(m_out.options(), m_type, position) ||
               is_omitted(field) ||
               (m_out.options().omit_defaults && m_out.runs_hooks() &&
                m_out.defaults().is_implied(field, m_object, m_baseline));
    }

    Cursor<Out> encode_field(Cursor<Out> at, const FieldInfo& field) {
        if (m_out.options().omit_defaults) {
            m_out.surroundings().baseline = m_out.defaults().within(field, m_baseline);
        }
        ProxyBuffer buffer;
        at = m_out.encoder(*field.type)(at, field_value(field, m_object, buffer));
        m_out.surroundings().baseline = m_baseline;
        return at;
    }

    Cursor<Out> encode_array(Cursor<Out> at) {
        std::span<const FieldInfo> fields = m_type.field_infos;
        while (!fields.empty() && (fields.back().is_transient || is_omitted(fields.back()))) {
            fields = fields.first(fields.size() - 1);
        }
        at = m_out.open_array(at);
        std::size_t index = 0;
        for (const FieldInfo& field : fields) {
            if (at != nullptr && !field.is_transient) {
                at = encode_element(m_out, at, index++,
                                    [&](Cursor<Out> next) { return encode_field(next, field); });
            }
        }
        return at != nullptr ? m_out.close_array(at) : nullptr;
    }

    Cursor<Out> encode_object(Cursor<Out> at, std::string_view own_tag_key) {
        at = m_out.open_object(at);
        at = !m_tag_key.empty() && m_tag_key != own_tag_key
                 ? encode_tag(m_out, at, m_tag_key, m_type)
                 : at;
        at = !own_tag_key.empty() ? encode_tag(m_out, at, own_tag_key, m_type) : at;
        if (at != nullptr && m_link_id != 0) {
            at = m_out.member(at, link_id_key,
                              [&](Cursor<Out> next) { return m_out.scalar(next, m_link_id); });
        }
        for (const VersionInfo& version : m_type.versions) {
            const auto write = [&](Cursor<Out> next) { return m_out.scalar(next, version.number); };
            at = at != nullptr ? m_out.member(at, version.key, write) : nullptr;
        }
        for (std::size_t position = 0; at != nullptr && position < m_type.field_infos.size();
             ++position) {
            const FieldInfo& field = m_type.field_infos[position];
            if (!is_left_out(position)) {
                at = encode_member(m_out, at, field.table->metadata.name,
                                   [&](Cursor<Out> next) { return encode_field(next, field); });
            }
        }
        if (at != nullptr && m_type.extra) {
            const Value::Members* extra =
                extra_to_save(m_out, m_type, *m_type.extra, m_object, m_tag_key);
            at = extra != nullptr ? encode_members(m_out, at, *extra) : nullptr;
        }
        return at != nullptr ? m_out.close_object(at) : nullptr;
    }

    Out& m_out;
    const TypeInfo& m_type;
    const void* m_object;
    std::string_view m_tag_key;
    Baseline m_baseline;
    std::uint64_t m_link_id;
};

template <Sink Out>
Cursor<Out> encode_class(Out& out, Cursor<Out> at, const TypeInfo& type, const void* object) {
    if (const Result<void> ran = out.before_save(type, object); !ran) {
        return out.fail(ran.error());
    }
    return ClassEncoder<Out>(out, type, object).encode(at);
}

} // namespace reflgen::detail
