// Sequences, tuples, sets and maps.
#include "base/messages.hpp"
#include "reflect/convert.hpp"
#include "reflect/visit.hpp"
#include "json/writers.hpp"

#include <algorithm>

namespace reflgen::detail::json {
namespace {

struct Entry {
    const void* key;
    const void* value;
    /// What it is sorted by.
    std::string text{};
};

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

/// visit(key, value), in the order of the keys' JSON where the container has none of its own.
template <class Visit>
bool for_each_in_order(Writer& out, const Plan& plan, const void* map, Visit visit) {
    const auto& table = plan.type.details<MapTable>();
    if (table.is_ordered || !out.sorts()) {
        return for_each_entry(plan.type, map, visit);
    }
    std::vector<Entry> entries;
    entries.reserve(table.size(map));
    for_each_entry(plan.type, map, [&](const void* key, const void* value) {
        // If this fails, so will the real write, which knows the path.
        static_cast<void>(write_compact(
            *plan.key, key, entries.emplace_back(Entry{key, value}).text, out.options(), false));
        return true;
    });
    std::ranges::sort(entries, comes_before, &Entry::text);
    return std::ranges::all_of(entries,
                               [&](const Entry& entry) { return visit(entry.key, entry.value); });
}

char* write_member(Writer& out, char* at, const Plan& plan, const void* key, const void* value) {
    const Result<std::string> text = key_to_text(plan.key->type, key, out.options().context);
    if (!text) {
        return out.fail(text.error());
    }
    at = out.room(at, 0);
    if (at != nullptr) {
        // Keys that begin with one '$' are ours.
        at = text->starts_with('$') ? out.string(at, '$' + *text) : out.string(at, *text);
    }
    at = at != nullptr ? out.raw(at, ":") : nullptr;
    at = at != nullptr ? plan.element->write(out, at, *plan.element, value) : nullptr;
    if (at == nullptr) {
        return out.failed_in(*text);
    }
    *at = ',';
    return at + 1;
}

char* write_pair(Writer& out, char* at, const Plan& plan, const void* key, const void* value) {
    at = out.room(at, 0);
    at = at != nullptr ? out.open(at, '[') : nullptr;
    at = at != nullptr ? write_element(out, at, *plan.key, key, 0) : nullptr;
    at = at != nullptr ? write_element(out, at, *plan.element, value, 1) : nullptr;
    return at != nullptr ? out.close(at, ']') : nullptr;
}

/// `write` takes a position, a key, a value and an index, and returns the next position.
template <class Write>
char* write_entries(Writer& out, char* at, const Plan& plan, const void* map,
                    std::string_view brackets, Write write) {
    at = out.open(at, brackets[0]);
    std::size_t index = 0;
    const bool is_whole =
        at != nullptr && for_each_in_order(out, plan, map, [&](const void* key, const void* value) {
            at = write(at, key, value, index++);
            return at != nullptr;
        });
    return is_whole ? out.close(at, brackets[1]) : nullptr;
}

} // namespace

char* write_sequence(Writer& out, char* at, const Plan& plan, const void* value) {
    at = out.open(at, '[');
    std::size_t index = 0;
    const bool is_whole =
        at != nullptr && for_each_element(plan.type, value, [&](const void* element) {
            at = write_element(out, at, *plan.element, element, index++);
            return at != nullptr;
        });
    return is_whole ? out.close(at, ']') : nullptr;
}

char* write_tuple(Writer& out, char* at, const Plan& plan, const void* value) {
    at = out.open(at, '[');
    for (std::size_t index = 0; at != nullptr && index < plan.parts.size(); ++index) {
        at = write_element(out, at, *plan.parts[index], part_of(plan.type, value, index), index);
    }
    return at != nullptr ? out.close(at, ']') : nullptr;
}

char* write_set(Writer& out, char* at, const Plan& plan, const void* value) {
    return write_entries(out, at, plan, value, "[]",
                         [&](char* next, const void* key, const void* /*same*/, std::size_t index) {
                             return write_element(out, next, *plan.key, key, index);
                         });
}

char* write_map(Writer& out, char* at, const Plan& plan, const void* value) {
    return write_entries(
        out, at, plan, value, "{}",
        [&](char* next, const void* key, const void* mapped, std::size_t /*index*/) {
            return write_member(out, next, plan, key, mapped);
        });
}

char* write_pairs(Writer& out, char* at, const Plan& plan, const void* value) {
    return write_entries(out, at, plan, value, "[]",
                         [&](char* next, const void* key, const void* mapped, std::size_t index) {
                             next = write_pair(out, next, plan, key, mapped);
                             return next != nullptr ? out.raw(next, ",") : out.failed_in(index);
                         });
}

} // namespace reflgen::detail::json
