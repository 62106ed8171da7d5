#pragma once

#include "base/name_index.hpp"
#include "reflect/type_info.hpp"

#include <reflgen/registry.hpp>

#include <deque>
#include <span>
#include <string>
#include <vector>

namespace reflgen::detail {

/// A registry's types at one moment. It copies all that a search reads, so a thread can use it
/// while another unloads a library, and touches only the type that it finds.
class TypeIndex {
public:
    struct Entry {
        const TypeInfo* type;
        std::string name;
        /// Its own, then its ancestors'.
        std::vector<std::uint64_t> ids;

        /// Whether it is the base or derives from it. A null base stands for any type.
        [[nodiscard]] bool is_a(const TypeInfo* base) const;
    };

    /// Of two types with one name, the earlier wins.
    explicit TypeIndex(std::span<const TypeInfo* const> types);

    /// The one type of this name among the base and its descendants. Null if there is none, or
    /// several.
    [[nodiscard]] const TypeInfo* find(std::string_view name, const TypeInfo* base) const;

    /// The same among all types.
    [[nodiscard]] const TypeInfo* find(std::string_view name) const {
        const TypeInfo* const* found = m_meanings.find(name);
        return found != nullptr ? *found : nullptr;
    }

    /// The classes that answer to this tag value, among the base and its descendants. A value of
    /// their own hides an alias.
    [[nodiscard]] std::vector<const TypeInfo*> find_tagged(std::string_view value,
                                                           const TypeInfo& base) const;

    /// The full names of all types that this name could mean, among the base and its descendants.
    [[nodiscard]] std::vector<std::string_view> candidates(std::string_view name,
                                                           const TypeInfo* base) const;

    /// Sorted by name. For a null base, all types.
    [[nodiscard]] std::vector<const Type*> descendants(const TypeInfo* base) const;

    /// By the name that a signature or RTTI gives the type.
    [[nodiscard]] const TypeInfo* find_cpp(std::string_view name) const;

    [[nodiscard]] const std::deque<Entry>& entries() const { return m_entries; }
    [[nodiscard]] const std::vector<Error>& conflicts() const { return m_conflicts; }

private:
    /// A full name hides an alias, which hides a short name.
    enum class Match { Full, Alias, Short };

    struct Candidate {
        const Entry* entry;
        Match match;
    };

    void add(const TypeInfo& type);
    void add_name(std::string_view name, const Entry& entry, Match match);
    void add_aliases(const Entry& entry);

    std::deque<Entry> m_entries;
    std::deque<std::string> m_names;
    /// Each list is in the order of Match.
    NameIndex<std::vector<Candidate>> m_by_name;
    /// What each of those names means among all types.
    NameIndex<const TypeInfo*> m_meanings;
    NameIndex<const TypeInfo*> m_by_cpp_name;
    NameIndex<std::vector<Candidate>> m_by_tag;
    std::vector<Error> m_conflicts;
};

/// The registry as it is now, or the global one for null. It is valid until this thread's next
/// call.
const TypeIndex& current_index(const Registry* registry);

/// Changes whenever any registry does. What remembers types across calls must then forget them.
std::uint64_t registries_stamp();

} // namespace reflgen::detail
