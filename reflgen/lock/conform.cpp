#include "lock/lock.hpp"

#include "base/messages.hpp"
#include "lock/comparison.hpp"
#include "model/type_names.hpp"

#include <fmt/format.h>

namespace reflgen::lock {
namespace {

using model::without_scope;

bool has_same_field_names(const model::StoredType& one, const model::StoredType& other) {
    const auto name = [](const auto& field) -> const std::string& { return field.first; };
    return std::ranges::equal(one.fields, other.fields, {}, name, name);
}

std::string likely_successor(const model::StoredType& gone, const Comparison& comparison) {
    std::vector<std::string_view> fresh;
    std::vector<std::string_view> alike;
    for (const auto& [key, type] : comparison.new_schema.types) {
        if (type.kind != "class" || comparison.old_schema.types.contains(key)) {
            continue;
        }
        if (without_scope(type.name) == without_scope(gone.name)) {
            return key;
        }
        fresh.emplace_back(key);
        if (has_same_field_names(gone, type)) {
            alike.emplace_back(key);
        }
    }
    return alike.size() == 1 ? std::string(alike[0]) : likely_new_name(gone.name, fresh, {});
}

void report_gone(const TypeEntry& type, Comparison& comparison) {
    const std::string successor = likely_successor(type.second, comparison);
    const model::Location where =
        successor.empty() ? place_of(comparison.old_schema, type)
                          : comparison.place({&type, &entry_of(comparison.new_schema, successor)});
    comparison.diagnostics.error(
        where,
        fmt::format("class '{0}' is gone, so the binary files, pointers and variants that name "
                    R"(it would not load; {1} Alias:"{0}")",
                    type.second.name,
                    successor.empty()
                        ? "give the class that replaces it"
                        : fmt::format("if it is now called '{}', give that", successor)));
}

/// An abstract class is saved only as a part of others, and is compared with them.
bool is_only_a_part(const TypeEntry& type, const model::Schema& schema) {
    return type.second.is_abstract &&
           std::ranges::any_of(schema.types, [&](const TypeEntry& other) {
               return std::ranges::count(other.second.bases, type.first) > 0;
           });
}

/// Any of the target's own classes may be the root of a file.
void compare_root(const TypeEntry& type, Comparison& comparison) {
    const model::StoredType& old_type = type.second;
    const TypeEntry* successor = find_type(comparison.new_schema, old_type.name);
    if (successor != nullptr && successor->second.kind == "declared") {
        return;
    }
    if (successor == nullptr || successor->second.kind != old_type.kind) {
        if (old_type.kind == "class" && !old_type.is_abstract) {
            report_gone(type, comparison);
        }
        return;
    }
    if (!is_only_a_part(type, comparison.old_schema)) {
        for (const ShapeProblem& problem :
             compare_shapes(shape_at_root(type), shape_at_root(*successor), comparison)) {
            comparison.diagnostics.error(
                comparison.place({&type, successor}),
                fmt::format("'{}' is saved another way now: {}", successor->first, problem.cause));
        }
    }
    for (const std::string& alias : old_type.aliases) {
        if (std::ranges::count(successor->second.aliases, alias) == 0 &&
            without_scope(successor->second.name) != without_scope(alias)) {
            warn_of_lost_alias(comparison.place({&type, successor}),
                               fmt::format("'{}'", successor->first), alias, comparison);
        }
    }
}

} // namespace

std::string likely_new_name(const std::string& old_name, const std::vector<std::string_view>& fresh,
                            const std::vector<std::string_view>& alike) {
    const std::string_view nearest = detail::nearest_name(old_name, fresh);
    return std::string(nearest.empty() && alike.size() == 1 ? alike[0] : nearest);
}

void warn_of_lost_alias(const model::Location& where, const std::string& subject,
                        const std::string& alias, Comparison& comparison) {
    comparison.diagnostics.warning(
        where, fmt::format("{} no longer answers to '{}', which data from before the lock may hold",
                           subject, alias));
}

void conform(const model::Schema& old_schema, const model::Schema& new_schema,
             model::Diagnostics& diagnostics) {
    Comparison comparison{old_schema, new_schema, diagnostics};
    for (const TypeEntry& type : old_schema.types) {
        if (!type.second.is_indirect) {
            compare_root(type, comparison);
        }
    }
    while (!comparison.waiting.empty()) {
        const TypePair pair = comparison.waiting.back();
        comparison.waiting.pop_back();
        if (pair.first->second.kind == "enum") {
            compare_enums(pair, comparison);
        } else if (pair.first->second.kind == "class" && pair.second->second.kind == "class") {
            compare_classes(pair, comparison);
        }
    }
}

} // namespace reflgen::lock
