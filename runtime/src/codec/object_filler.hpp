#pragma once

#include "base/key_set.hpp"
#include "codec/field_set.hpp"
#include "codec/read_state.hpp"
#include "codec/tags.hpp"

#include <reflgen/value.hpp>

#include <string_view>

namespace reflgen::detail {

/// The rules by which a document's keys fill one object of a class: names and aliases, repeats,
/// required fields, the filter, Extra and hooks. A function that returns false or null has failed.
class ObjectFiller {
public:
    /// What to do with a key's value.
    enum class Action { Fail, Skip, Read };

    /// `given` has a bit for the position of each field that was already read under its own name.
    ObjectFiller(ReadState& read, const TypeInfo& type, void* object, ReadState::Mark mark,
                 std::uint64_t given = 0)
        : m_read(read), m_type(type), m_object(object), m_mark(mark),
          m_given(type.field_infos.size(), given), m_named(type.field_infos.size(), given) {}

    [[nodiscard]] const TypeInfo& type() const { return m_type; }
    [[nodiscard]] void* object() const { return m_object; }

    /// For a key that is the name or an alias of the field at this position.
    Action add_field(std::size_t position, std::string_view key, const Place& place);

    /// For any other key, which must not repeat.
    bool add_other_key(std::string_view key, const Place& place);

    /// Whether the class's Extra takes the value of such a key.
    [[nodiscard]] bool keeps(std::string_view key) const {
        return m_type.extra && m_type.members.find(key) == nullptr && !is_tag_key(m_type, key);
    }
    /// Where that value goes.
    Value& add_extra(std::string_view key) {
        return m_extra.emplace_back(Value::Member{std::string(key), {}}).value;
    }

    /// Gives their values to the absent fields that have OmitEmpty or OmitDefault.
    bool restore_omitted(const Place& place);

    /// With `replaces_extra`, the keys that the Extra had before go, even if they were not given.
    bool finish(const Place& place, bool replaces_extra = false);

private:
    bool check_required(const Place& place);

    ReadState& m_read;
    const TypeInfo& m_type;
    void* m_object;
    ReadState::Mark m_mark;
    FieldSet m_given;
    /// Those that were not given under an alias.
    FieldSet m_named;
    KeySet m_other_keys;
    Value::Members m_extra;
};

/// For a key that names no field, or a Transient one. A class with an Extra expects such keys, and
/// warns only of likely slips. Returns false if the read has now failed.
bool warn_of_unknown_key(ReadState& read, const TypeInfo& type, std::string_view key, Place place);

} // namespace reflgen::detail
