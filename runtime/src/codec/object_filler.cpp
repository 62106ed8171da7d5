#include "codec/object_filler.hpp"

#include "codec/diagnostics.hpp"
#include "codec/keys.hpp"
#include "codec/unknown_data.hpp"

namespace reflgen::detail {

// An older program with an Extra saves a renamed field twice: its own default under the old name,
// and then the newer program's value. So the field's own name wins, or else the later alias.
ObjectFiller::Action ObjectFiller::add_field(std::size_t position, std::string_view key,
                                             const Place& place) {
    const std::string_view name = m_type.field_views[position].name();
    const bool is_alias = key != name;
    if (is_alias ? !m_other_keys.insert(key) : !m_named.insert(position)) {
        m_read.problems().fail({place, ErrorCode::RepeatedKey, key_is_repeated(key)});
        return Action::Fail;
    }
    const bool is_overruled = is_alias && m_named.contains(position);
    const bool is_repeat = !m_given.insert(position);
    if (is_repeat && !m_read.problems().warn(place, ErrorCode::RepeatedKey, [&] {
            return field_has_two_names(name, is_overruled ? name : key);
        })) {
        return Action::Fail;
    }
    if (is_overruled || is_filtered_out(m_read.options(), m_type, position)) {
        return Action::Skip;
    }
    return !is_repeat || m_read.run_movable_hooks(m_mark) ? Action::Read : Action::Fail;
}

bool ObjectFiller::add_other_key(std::string_view key, const Place& place) {
    if (!m_other_keys.insert(key)) {
        m_read.problems().fail({place, ErrorCode::RepeatedKey, key_is_repeated(key)});
        return false;
    }
    return true;
}

bool ObjectFiller::check_required(const Place& place) {
    for (std::size_t position = 0; position < m_type.field_infos.size(); ++position) {
        const FieldInfo& field = m_type.field_infos[position];
        if (field.is_required && !field.is_transient && !m_given.contains(position) &&
            !is_filtered_out(m_read.options(), m_type, position)) {
            const std::string_view name = field.table->metadata.name;
            m_read.problems().fail({{place.offset, place.subject, path_of_key(name)},
                                    ErrorCode::MissingKey,
                                    key_is_missing(name)});
            return false;
        }
    }
    return true;
}

bool ObjectFiller::restore_omitted(const Place& place) {
    for (std::size_t position = 0; m_type.omits && position < m_type.field_infos.size();
         ++position) {
        const FieldInfo& field = m_type.field_infos[position];
        if (!may_be_omitted(field) || field.is_transient || !is_writable(field) ||
            m_given.contains(position) || is_filtered_out(m_read.options(), m_type, position)) {
            continue;
        }
        if (const Result<void> restored = m_read.defaults().restore(field, m_object); !restored) {
            m_read.problems().fail(
                {{place.offset, place.subject, path_of_key(field.table->metadata.name)},
                 restored.error().code(),
                 restored.error().message()});
            return false;
        }
    }
    return true;
}

bool ObjectFiller::finish(const Place& place, bool replaces_extra) {
    if (!check_required(place)) {
        return false;
    }
    store_extra(m_type, m_object, std::move(m_extra), replaces_extra);
    return m_type.after_load.empty() || m_read.after_load(m_type, m_object, place, m_mark);
}

bool warn_of_unknown_key(ReadState& read, const TypeInfo& type, std::string_view key, Place place) {
    // Editors use $schema to find a file's JSON Schema.
    if (key == schema_key) {
        return true;
    }
    constexpr std::size_t most_kept = 16;
    std::vector<ReadState::StrayKey>& known = read.stray_keys();
    auto stray = std::ranges::find_if(
        known, [&](const auto& one) { return one.type == &type && one.key == key; });
    if (stray == known.end()) {
        if (known.size() == most_kept) {
            known.pop_back();
        }
        stray = known.insert(known.end(),
                             {&type, std::string(key), !type.extra || is_like_a_field(type, key)});
    }
    return !stray->draws_warning ||
           read.problems().warn(std::move(place), ErrorCode::UnknownKey, [&] {
               return stray->cause.empty() ? stray->cause = key_is_not_loaded(type, key)
                                           : stray->cause;
           });
}

} // namespace reflgen::detail
