#include "json/key_order.hpp"

#include "json/writer.hpp"

#include <limits>

namespace reflgen::detail::json {
namespace {

/// Whole numbers by their value, and all else by its bytes.
bool comes_before(std::string_view left, std::string_view right) {
    const auto rank = [](std::string_view text) -> std::ptrdiff_t {
        const bool is_negative = text.starts_with('-');
        const std::string_view digits = text.substr(is_negative ? 1 : 0);
        if (digits.empty() || !std::ranges::all_of(digits, is_digit)) {
            return std::numeric_limits<std::ptrdiff_t>::max();
        }
        return is_negative ? -std::ssize(digits) : std::ssize(digits);
    };
    const std::ptrdiff_t left_rank = rank(left);
    const std::ptrdiff_t right_rank = rank(right);
    if (left_rank != right_rank) {
        return left_rank < right_rank;
    }
    return left_rank < 0 ? right < left : left < right;
}

} // namespace

std::vector<SortedEntry> sorted_entries(const TypeInfo& type, const void* map,
                                        const WriteOptions& options) {
    std::vector<SortedEntry> entries;
    Passes only_one;
    entries.reserve(type.details<MapTable>().size(map));
    for_each_entry(type, map, [&](const void* key, const void* value) {
        // If this fails, so will the real write, which knows the path.
        static_cast<void>(write_compact(*type.key_type, key,
                                        entries.emplace_back(SortedEntry{key, value}).text, options,
                                        {.copies_stray_bytes = true}, only_one));
        return true;
    });
    std::ranges::sort(entries, comes_before, &SortedEntry::text);
    return entries;
}

} // namespace reflgen::detail::json
