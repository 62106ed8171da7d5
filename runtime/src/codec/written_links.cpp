#include "codec/written_links.hpp"

#include "codec/keys.hpp"

namespace reflgen::detail {

std::uint64_t WrittenLinks::id_of_target(const TypedAddress& target) {
    const Named* named = m_targets[target];
    return named != nullptr ? named->id : 0;
}

std::uint64_t WrittenLinks::take_id(const TypeInfo& type, const void* object) {
    const auto found = m_objects.find({object, type.id});
    if (found == m_objects.end()) {
        return 0;
    }
    found->second.is_written = true;
    return found->second.id;
}

void WrittenLinks::name_object(const TypeInfo& type, const void* object) {
    const auto name = [&] {
        const auto [entry, is_new] = m_objects.try_emplace({object, type.id});
        while (is_new && m_taken_ids.contains(entry->second.id = ++m_last_id)) {
        }
        return &entry->second;
    };
    if (type.members.find(link_id_key) != nullptr) {
        return;
    }
    for_each_base(type, object, [&](const TypedAddress& base) {
        if (const auto target = m_targets.find(base); target != m_targets.end()) {
            target->second = name();
        }
    });
    if (m_names_all && !type.spelling.is_as_array) {
        name();
    }
}

bool WrittenLinks::needs_another_pass(const TypeInfo& root_type, const void* root) {
    if (m_is_collected) {
        // A filter may have left an object out.
        bool has_lost_any = false;
        for (auto& [target, named] : m_targets) {
            has_lost_any = has_lost_any || (named != nullptr && !named->is_written);
            named = named != nullptr && named->is_written ? named : nullptr;
        }
        return has_lost_any;
    }
    if (m_targets.empty() && !m_names_all) {
        return false;
    }
    for_each_linkable(root_type, root, [&](const TypeInfo& type, const void* value) {
        if (type.shape == Shape::Link) {
            m_links.insert(value);
            return;
        }
        name_object(type, value);
        if (!type.before_save.empty()) {
            m_hooked.emplace(value, type.id);
        }
    });
    return m_is_collected = true;
}

Error link_leads_outside(const TypeInfo& link_type) {
    return {ErrorCode::MissingKey,
            "this Link leads to a " + std::string(link_type.element_type->name()) +
                " that the document does not own, or that is loaded by way of a constructor, a "
                "setter, an adapter or Flatten"};
}

Error link_cannot_be_stored() {
    return {ErrorCode::WrongType, "a Link cannot lie in a key, or in a value that is loaded by way "
                                  "of a constructor, a setter or an adapter"};
}

} // namespace reflgen::detail
