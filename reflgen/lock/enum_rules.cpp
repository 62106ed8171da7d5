#include "lock/comparison.hpp"
#include "lock/shapes.hpp"

#include <fmt/format.h>

namespace reflgen::lock {
namespace {

std::string likely_successor(const std::string& name, const model::StoredType& old_type,
                             const model::StoredType& new_type) {
    std::vector<std::string_view> fresh;
    std::vector<std::string_view> alike;
    for (const auto& [candidate, enumerator] : new_type.enumerators) {
        if (!old_type.enumerators.contains(candidate)) {
            fresh.emplace_back(candidate);
            if (enumerator.value == old_type.enumerators.at(name).value) {
                alike.emplace_back(candidate);
            }
        }
    }
    return likely_new_name(name, fresh, alike);
}

void report_gone(const std::string& name, const TypePair& pair, Comparison& comparison) {
    const std::string successor = likely_successor(name, pair.first->second, pair.second->second);
    comparison.diagnostics.error(
        comparison.place(pair, successor),
        fmt::format(
            "'{0}' has no enumerator '{1}' any more, so data that holds it would be refused; "
            R"({2} META(Alias:"{1}"), or else mark an enumerator META(Fallback))",
            pair.second->first, name,
            successor.empty() ? "give the one that replaces it"
                              : fmt::format("if it is now called '{}', give that", successor)));
}

} // namespace

void compare_enums(const TypePair& pair, Comparison& comparison) {
    const model::StoredType& old_type = pair.first->second;
    const auto& [key, new_type] = *pair.second;
    if (old_type.is_as_number) {
        if (const auto problem = compare_enum_numbers(old_type, new_type)) {
            comparison.diagnostics.error(
                comparison.place(pair),
                fmt::format("'{}': {}; {}", key, problem->cause, problem->remedy));
        }
        return;
    }
    if (old_type.is_flags && !new_type.is_flags) {
        comparison.diagnostics.error(
            comparison.place(pair),
            fmt::format(
                "'{}' is no longer Flags, so combinations would be refused; give it META(Flags)",
                key));
    }
    // An enum with no enumerators is a number by another name, such as an id.
    if (old_type.enumerators.empty() &&
        !holds_all_numbers(old_type.underlying, new_type.underlying)) {
        comparison.diagnostics.error(
            comparison.place(pair),
            fmt::format("'{}' is saved as a number, and {} cannot hold every {}; use a wider type",
                        key, describe(new_type.underlying), describe(old_type.underlying)));
    }
    for (const auto& [name, enumerator] : old_type.enumerators) {
        if (find_member(new_type.enumerators, name) == nullptr && new_type.fallback.empty()) {
            report_gone(name, pair, comparison);
        }
        for (const std::string& alias : enumerator.aliases) {
            if (find_member(new_type.enumerators, alias) == nullptr) {
                warn_of_lost_alias(comparison.place(pair, name), fmt::format("'{}'", key), alias,
                                   comparison);
            }
        }
    }
}

} // namespace reflgen::lock
