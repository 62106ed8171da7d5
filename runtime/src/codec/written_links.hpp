#pragma once

#include "reflect/links.hpp"

#include <map>
#include <set>
#include <unordered_set>

namespace reflgen::detail {

/// The links of one value. An object must have its id before any link to it may have been met, so
/// the first pass only collects them, and the value is written again.
class WrittenLinks {
public:
    /// Gives an id to each object that could have one, so that the texts of two values differ
    /// only where their data does.
    void name_all_objects() { m_names_all = true; }

    /// A Value may have ids of its own.
    void avoid_id(std::uint64_t id) { m_taken_ids.insert(id); }

    /// The id to write, or 0 if its object is not in the document.
    std::uint64_t id_of_target(const TypedAddress& target);
    /// Whether a link here is an error unless it has an id.
    [[nodiscard]] bool is_collected() const { return m_is_collected; }
    [[nodiscard]] bool can_store(const void* link) const { return m_links.contains(link); }

    /// For an object that is being written. 0 if it needs none.
    std::uint64_t take_id(const TypeInfo& type, const void* object);
    /// Whether its BeforeSave ran in an earlier pass. Another run could move what links lead to.
    [[nodiscard]] bool has_run_hooks(const TypeInfo& type, const void* object) const {
        return m_hooked.contains({object, type.id});
    }

    /// After a pass that succeeded. Returns whether the value must be written again.
    bool needs_another_pass(const TypeInfo& root_type, const void* root);

private:
    struct Named {
        std::uint64_t id;
        bool is_written = false;
    };

    void name_object(const TypeInfo& type, const void* object);

    bool m_names_all = false;
    bool m_is_collected = false;
    /// Null where no object was found.
    std::map<TypedAddress, const Named*> m_targets;
    std::map<TypedAddress, Named> m_objects;
    std::set<TypedAddress> m_hooked;
    std::unordered_set<const void*> m_links;
    std::unordered_set<std::uint64_t> m_taken_ids;
    std::uint64_t m_last_id = 0;
};

Error link_leads_outside(const TypeInfo& link_type);
Error link_cannot_be_stored();

} // namespace reflgen::detail
