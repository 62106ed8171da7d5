// The fields that a read or a write takes.
#pragma once

#include "reflect/defaults.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace reflgen::detail {

/// The fields of an object that have been given so far. The first 64 take no allocation.
class FieldSet {
public:
    explicit FieldSet(std::size_t fields, std::uint64_t first_bits = 0)
        : m_first(first_bits), m_later(std::max<std::size_t>(fields, 64) - 64) {}

    [[nodiscard]] bool contains(std::size_t index) const {
        return index < 64 ? (m_first >> index & 1U) != 0 : m_later[index - 64];
    }

    /// Returns false if it was there already.
    bool insert(std::size_t index) {
        const bool is_new = !contains(index);
        if (index < 64) {
            m_first |= std::uint64_t{1} << index;
        } else {
            m_later[index - 64] = true;
        }
        return is_new;
    }

private:
    std::uint64_t m_first;
    std::vector<bool> m_later;
};

/// The position of the field that has this name or alias. Null if there is none to load.
inline const std::uint32_t* find_loaded_field(const TypeInfo& type, std::string_view key,
                                              bool loads_transient) {
    const std::uint32_t* position = type.members.find(key);
    return position != nullptr && (loads_transient || !type.field_infos[*position].is_transient)
               ? position
               : nullptr;
}

struct ArrayLength {
    std::size_t least = 0;
    std::size_t most = 0;
};

/// Of an AsArray class, whose last fields may be omitted.
inline ArrayLength array_length(const TypeInfo& type) {
    ArrayLength length;
    for (const FieldInfo& field : type.field_infos) {
        if (!field.is_transient) {
            ++length.most;
            length.least = may_be_omitted(field) ? length.least : length.most;
        }
    }
    return length;
}

/// Takes the options of a read or of a write.
template <class Options>
bool is_filtered_out(const Options& options, const TypeInfo& type, std::size_t position) {
    const auto passes = [&](const Field* field) { return options.filter(*field); };
    const FieldInfo& field = type.field_infos[position];
    return options.filter && !(passes(field.declared) && std::ranges::all_of(field.groups, passes));
}

} // namespace reflgen::detail
