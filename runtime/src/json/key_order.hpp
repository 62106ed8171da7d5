// The order in which every format saves an unordered set or map: that of its keys' JSON.
#pragma once

#include "reflect/visit.hpp"

#include <reflgen/options.hpp>

#include <algorithm>
#include <string>
#include <vector>

namespace reflgen::detail::json {

struct SortedEntry {
    const void* key;
    const void* value;
    /// What it is sorted by.
    std::string text{};
};

std::vector<SortedEntry> sorted_entries(const TypeInfo& type, const void* map,
                                        const WriteOptions& options);

/// visit(key, value). `out` is any format's writer.
template <class Writer, class Visit>
bool for_each_in_order(const Writer& out, const TypeInfo& type, const void* map, Visit visit) {
    if (type.details<MapTable>().is_ordered || !out.sorts()) {
        return for_each_entry(type, map, visit);
    }
    return std::ranges::all_of(
        sorted_entries(type, map, out.options()),
        [&](const SortedEntry& entry) { return visit(entry.key, entry.value); });
}

} // namespace reflgen::detail::json
