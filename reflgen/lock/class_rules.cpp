#include "lock/comparison.hpp"
#include "lock/shapes.hpp"

#include <fmt/format.h>

namespace reflgen::lock {
namespace {

using Field = FlatFields::value_type;

class ClassRules {
public:
    ClassRules(const TypePair& pair, Comparison& comparison)
        : m_pair(pair), m_comparison(comparison), m_old(pair.first->second),
          m_new(pair.second->second), m_old_fields(flat_fields(comparison.old_schema, *pair.first)),
          m_new_fields(flat_fields(comparison.new_schema, *pair.second)) {}

    void compare() {
        compare_versions();
        if (m_new.is_abstract && !m_old.is_abstract) {
            error(m_pair, "",
                  fmt::format("'{}' is now abstract, so its saved objects could not be "
                              "made; give a class that derives from it their name",
                              m_pair.second->first));
        }
        // A Migrate function is given an object only after its tag has been read.
        if (const auto problem = compare_class_spellings(m_old, m_new)) {
            error(m_pair, "",
                  fmt::format("'{}': {}; {}", m_pair.second->first, problem->cause,
                              problem->remedy.empty() ? "undo that" : problem->remedy));
        }
        if (m_migrating.contains(m_pair.second)) {
            return;
        }
        if (m_old.has_extra && !m_new.has_extra) {
            error(m_pair, "",
                  fmt::format("'{}' has no reflgen::Extra any more, so the keys that it "
                              "kept would be lost; give it one again",
                              m_pair.second->first));
        }
        for (const Field& field : m_old_fields) {
            if (const Field* successor = find_member(m_new_fields, field.first)) {
                m_sources[successor].push_back(&field);
            }
        }
        for (const Field& field : m_old_fields) {
            compare_old_field(field);
        }
        for (const Field& field : m_new_fields) {
            compare_new_field(field);
        }
    }

private:
    void error(const TypePair& pair, const std::string& member, std::string message) {
        m_comparison.diagnostics.error(m_comparison.place(pair, member), std::move(message));
    }

    /// The new class that stands where this one did in the old hierarchy, or else the whole.
    [[nodiscard]] const TypeEntry* successor_of(const TypeEntry* old_part) const {
        const std::vector<const TypeEntry*> parts =
            hierarchy_of(m_comparison.new_schema, *m_pair.second);
        const auto found = std::ranges::find_if(parts, [&](const TypeEntry* part) {
            return old_part != m_pair.first && answers_to(part->second, old_part->second.name);
        });
        return found != parts.end() ? *found : m_pair.second;
    }

    void compare_versions() {
        std::map<const TypeEntry*, const TypeEntry*> saved_as{{m_pair.second, m_pair.first}};
        for (const TypeEntry* part : hierarchy_of(m_comparison.old_schema, *m_pair.first)) {
            const bool has_successor = saved_as.try_emplace(successor_of(part), part).second;
            if (part != m_pair.first && !has_successor && part->second.version > 0) {
                m_lost_versions.push_back(part);
            }
        }
        for (const TypeEntry* part : hierarchy_of(m_comparison.new_schema, *m_pair.second)) {
            compare_version(saved_as[part], *part);
        }
        for (const TypeEntry* base : m_lost_versions) {
            if (!m_migrating.contains(m_pair.second)) {
                error(m_pair, "",
                      fmt::format(
                          "'{}' no longer derives from '{}', whose version its data holds; {}",
                          m_pair.second->first, base->first, migrate_advice(*m_pair.second)));
            }
        }
    }

    /// `old_part` is null for a new base, which old data has at version 0.
    void compare_version(const TypeEntry* old_part, const TypeEntry& part) {
        const std::uint32_t saved = old_part != nullptr ? old_part->second.version : 0;
        const auto& [key, type] = part;
        const TypePair pair{m_pair.first, &part};
        if (type.version < saved) {
            error(pair, "",
                  fmt::format("'{0}' went back from version {1} to {2}, and newer data is "
                              "always refused; give it Version:{1}",
                              key, saved, type.version));
        } else if (type.version > saved && !type.migrates) {
            error(pair, "",
                  fmt::format("'{}' is of version {} and has no Migrate, so data of version {} "
                              "would be refused; add 'META(Migrate) static void "
                              "migrate(reflgen::Value& data, unsigned version)'",
                              key, type.version, saved));
        } else if (type.version > saved) {
            m_migrating.insert(&part);
        } else if (old_part != nullptr && old_part->second.migrates && !type.migrates) {
            m_comparison.diagnostics.warning(
                m_comparison.place(pair),
                fmt::format(
                    "'{}' has no Migrate any more, so data from before version {} would be refused",
                    key, type.version));
        }
    }

    static std::string migrate_advice(const TypeEntry& type) {
        return fmt::format("give '{}' Version:{} and {}", type.first,
                           std::uint64_t{type.second.version} + 1,
                           type.second.migrates ? "a step in its Migrate" : "a Migrate function");
    }

    /// A base's function answers for the fields of that base and of its own bases.
    [[nodiscard]] bool is_migrated(const TypeEntry& new_owner) const {
        return std::ranges::any_of(m_migrating, [&](const TypeEntry* part) {
            return is_or_derives_from(m_comparison.new_schema, *part, new_owner);
        });
    }

    void compare_old_field(const Field& field) {
        const auto& [name, old_field] = field;
        const TypeEntry* owner = successor_of(old_field.owner);
        const Field* successor = find_member(m_new_fields, name);
        if (is_migrated(*owner) ||
            (successor != nullptr && is_migrated(*successor->second.owner))) {
            return;
        }
        if (successor == nullptr) {
            check_gone(field, *owner);
            return;
        }
        compare_field_types(field, *successor);
        if (!old_field.omit.empty() && successor->second.omit.empty()) {
            m_comparison.diagnostics.warning(
                m_comparison.place({old_field.owner, successor->second.owner}, successor->first),
                fmt::format("older files leave {} out, so its default must not change, and the "
                            "lock no longer guards that",
                            subject(*successor)));
        }
        for (const std::string& alias : old_field.aliases) {
            if (find_member(m_new_fields, alias) == nullptr) {
                warn_of_lost_alias(m_comparison.place({old_field.owner, successor->second.owner},
                                                      successor->first),
                                   subject(*successor), alias, m_comparison);
            }
        }
    }

    static std::string subject(const Field& field) {
        return fmt::format("field '{}' of '{}'", field.first, field.second.owner->first);
    }

    void compare_field_types(const Field& field, const Field& successor) {
        const std::string change =
            field.second.type == successor.second.type
                ? ""
                : fmt::format(" was {} and is now {}", describe(field.second.type),
                              describe(successor.second.type));
        std::vector<ShapeProblem> problems =
            compare_shapes(field.second.type, successor.second.type, m_comparison);
        if (auto problem = compare_defaults(field.second, successor.second)) {
            problems.push_back(*std::move(problem));
        }
        if (!field.second.omit.empty() && successor.second.is_required) {
            problems.push_back({"older files leave it out, and it is Required now"});
        }
        for (const ShapeProblem& problem : problems) {
            error({field.second.owner, successor.second.owner}, successor.first,
                  fmt::format("{}{}: {}; {}, or {}", subject(successor), change, problem.cause,
                              problem.remedy.empty() ? "undo that" : problem.remedy,
                              migrate_advice(*successor.second.owner)));
        }
    }

    [[nodiscard]] std::string likely_successor(const Field& gone) const {
        std::vector<std::string_view> fresh;
        std::vector<std::string_view> alike;
        for (const Field& field : m_new_fields) {
            if (!m_sources.contains(&field)) {
                fresh.emplace_back(field.first);
                if (field.second.type == gone.second.type) {
                    alike.emplace_back(field.first);
                }
            }
        }
        // With no new field of its type, it may have been widened too.
        return likely_new_name(gone.first, fresh, alike.empty() ? fresh : alike);
    }

    void check_gone(const Field& field, const TypeEntry& owner) {
        const std::string& name = field.first;
        const bool is_transient = std::ranges::count(m_new.transient, name) > 0;
        if (m_new.has_extra && !is_transient) {
            return;
        }
        const std::string successor = likely_successor(field);
        std::string remedy = "keep it in a reflgen::Extra member";
        if (!successor.empty()) {
            remedy =
                fmt::format(R"(if it is now called '{}', give that META(Alias:"{}"), or else {})",
                            successor, name, remedy);
        } else if (is_transient) {
            remedy = "remove Transient, since Extra does not keep such a field";
        }
        if (!answers_to(m_new, m_old.name)) {
            error(m_pair, "",
                  fmt::format(R"('{}' stands where '{}' did, and has no field '{}'; add it, or {})",
                              m_pair.second->first, m_pair.first->first, name,
                              "migrate the class that holds it"));
            return;
        }
        error({field.second.owner, successor.empty() ? &owner : m_new_fields.at(successor).owner},
              successor,
              fmt::format("'{}' no longer saves field '{}', so its data would be lost; {}, or {}",
                          owner.first, name, remedy, migrate_advice(owner)));
    }

    void compare_new_field(const Field& field) {
        const auto sources = m_sources.find(&field);
        const TypePair pair{m_pair.first, field.second.owner};
        if (is_migrated(*field.second.owner)) {
            return;
        }
        if (sources == m_sources.end() && field.second.is_required) {
            error(
                pair, field.first,
                fmt::format(
                    "{} is new and Required, so old data would be refused; remove Required, or {}",
                    subject(field), migrate_advice(*field.second.owner)));
        } else if (sources != m_sources.end() && sources->second.size() > 1) {
            error(pair, field.first,
                  fmt::format("{} answers to both '{}' and '{}', so data that holds both would be "
                              "refused; remove an Alias, or {}",
                              subject(field), sources->second[0]->first, sources->second[1]->first,
                              migrate_advice(*field.second.owner)));
        }
    }

    TypePair m_pair;
    Comparison& m_comparison;
    const model::StoredType& m_old;
    const model::StoredType& m_new;
    FlatFields m_old_fields;
    FlatFields m_new_fields;
    /// The parts of the new hierarchy whose Migrate would run.
    std::set<const TypeEntry*> m_migrating;
    std::vector<const TypeEntry*> m_lost_versions;
    /// For each new field, the old ones that load into it.
    std::map<const Field*, std::vector<const Field*>> m_sources;
};

} // namespace

void compare_classes(const TypePair& pair, Comparison& comparison) {
    ClassRules(pair, comparison).compare();
}

} // namespace reflgen::lock
