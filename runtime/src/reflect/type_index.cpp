#include "reflect/type_index.hpp"

#include "base/messages.hpp"
#include "base/signature.hpp"
#include "reflect/spelling.hpp"

#include <algorithm>

namespace reflgen::detail {
namespace {

/// Where each name that drops some leading scopes starts. Template arguments stay whole.
std::vector<std::size_t> short_name_starts(std::string_view name) {
    const std::string_view scopes = name.substr(0, name.find('<'));
    std::vector<std::size_t> starts;
    for (auto at = scopes.find("::"); at != std::string_view::npos;
         at = scopes.find("::", at + 2)) {
        starts.push_back(at + 2);
    }
    return starts;
}

Error name_conflict(const TypeInfo& first, const TypeInfo& second) {
    const std::string both =
        first.cpp_name() == second.cpp_name()
            ? "two different definitions of " + std::string(first.cpp_name())
            : std::string(first.cpp_name()) + " and " + std::string(second.cpp_name());
    return {ErrorCode::Conflict, "the name " + in_quotes(first.name()) + " is claimed by " + both +
                                     "; it stays with the first"};
}

} // namespace

bool TypeIndex::Entry::is_a(const TypeInfo* base) const {
    return base == nullptr || std::ranges::find(ids, base->id) != ids.end();
}

TypeIndex::TypeIndex(std::span<const TypeInfo* const> types) {
    for (const TypeInfo* type : types) {
        add(*type);
    }
    for (const Entry& entry : m_entries) {
        add_aliases(entry);
    }
    for (const Entry& entry : m_entries) {
        for (const std::size_t start : short_name_starts(entry.name)) {
            add_name(std::string_view(entry.name).substr(start), entry, Match::Short);
        }
    }
}

void TypeIndex::add(const TypeInfo& type) {
    m_by_cpp_name.insert(m_names.emplace_back(type_in_signature(type.table.signature)), &type);
    if (type.shape == Shape::Class) {
        if (const auto rtti_name = type.details<ClassTable>().as_pointee.rtti_name) {
            m_by_cpp_name.insert(m_names.emplace_back(rtti_name()), &type);
        }
    }
    if (const auto* taken = m_by_name.find(type.name())) {
        // One library can be linked into several others, and registers in each.
        const TypeInfo& first = *taken->front().entry->type;
        if (first.id != type.id) {
            m_conflicts.push_back(name_conflict(first, type));
        }
        return;
    }
    Entry& entry = m_entries.emplace_back(Entry{&type, std::string(type.name()), {type.id}});
    for (const Ancestor& ancestor : type.ancestors) {
        entry.ids.push_back(ancestor.type->id);
    }
    add_name(entry.name, entry, Match::Full);
    if (!type.spelling.tagging.key.empty()) {
        m_by_tag.insert(m_names.emplace_back(type.tag_value), {}).push_back({&entry, Match::Full});
    }
}

void TypeIndex::add_name(std::string_view name, const Entry& entry, Match match) {
    std::vector<Candidate>& list = m_by_name.insert(name, {});
    if (list.empty() || list.back().entry != &entry) {
        list.push_back({&entry, match});
        m_meanings.insert(name, nullptr) = find(name, nullptr);
    }
}

void TypeIndex::add_aliases(const Entry& entry) {
    const std::vector<std::size_t> starts = short_name_starts(entry.name);
    for (const Property& property : entry.type->properties()) {
        if (property.name != "Alias") {
            continue;
        }
        const std::string& alias = m_names.emplace_back(property.value);
        add_name(alias, entry, Match::Alias);
        if (!entry.type->spelling.tagging.key.empty()) {
            m_by_tag.insert(without_scopes(alias), {}).push_back({&entry, Match::Alias});
        }
        // Files hold the old name in full, and a rename seldom changes the scope.
        if (!starts.empty() && short_name_starts(alias).empty()) {
            add_name(m_names.emplace_back(entry.name.substr(0, starts.back()) + alias), entry,
                     Match::Alias);
        }
    }
}

const TypeInfo* TypeIndex::find(std::string_view name, const TypeInfo* base) const {
    const auto* list = m_by_name.find(name);
    if (list == nullptr) {
        return nullptr;
    }
    const Candidate* found = nullptr;
    for (const Candidate& candidate : *list) {
        if (found != nullptr && candidate.match != found->match) {
            break;
        }
        if (candidate.entry->is_a(base)) {
            if (found != nullptr) {
                return nullptr;
            }
            found = &candidate;
        }
    }
    return found != nullptr ? found->entry->type : nullptr;
}

std::vector<const TypeInfo*> TypeIndex::find_tagged(std::string_view value,
                                                    const TypeInfo& base) const {
    std::vector<const TypeInfo*> found;
    const auto* list = m_by_tag.find(value);
    for (const Match match : {Match::Full, Match::Alias}) {
        if (list == nullptr || !found.empty()) {
            break;
        }
        for (const Candidate& candidate : *list) {
            if (candidate.match == match && candidate.entry->is_a(&base)) {
                found.push_back(candidate.entry->type);
            }
        }
    }
    return found;
}

std::vector<std::string_view> TypeIndex::candidates(std::string_view name,
                                                    const TypeInfo* base) const {
    std::vector<std::string_view> names;
    if (const auto* list = m_by_name.find(name)) {
        for (const Candidate& candidate : *list) {
            if (candidate.entry->is_a(base)) {
                names.emplace_back(candidate.entry->name);
            }
        }
    }
    std::ranges::sort(names);
    return names;
}

std::vector<const Type*> TypeIndex::descendants(const TypeInfo* base) const {
    std::vector<const Entry*> derived;
    for (const Entry& entry : m_entries) {
        if (base == nullptr || (entry.is_a(base) && entry.ids.front() != base->id)) {
            derived.push_back(&entry);
        }
    }
    std::ranges::sort(derived, {}, &Entry::name);
    std::vector<const Type*> types(derived.size());
    std::ranges::transform(derived, types.begin(), &Entry::type);
    return types;
}

const TypeInfo* TypeIndex::find_cpp(std::string_view name) const {
    const TypeInfo* const* found = m_by_cpp_name.find(name);
    return found != nullptr ? *found : nullptr;
}

} // namespace reflgen::detail
