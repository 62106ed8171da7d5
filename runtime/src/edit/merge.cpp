// A three-way merge. Nothing here prefers a side, except where it reports a conflict.
#include "base/messages.hpp"
#include "edit/ids.hpp"
#include "edit/pairing.hpp"
#include "reflect/ref_access.hpp"

#include <reflgen/merge.hpp>

#include <algorithm>
#include <array>
#include <deque>
#include <map>

namespace reflgen {
namespace detail::edit {
namespace {

constexpr std::size_t ours = 0;
constexpr std::size_t theirs = 1;

/// One member or element, as the three have it.
struct Entry {
    const Part* base = nullptr;
    std::array<const Part*, 2> sides{};
    /// The merged value, or nothing if it goes.
    std::string_view value{};
    bool is_written = false;

    [[nodiscard]] bool is_in_all() const {
        return base != nullptr && sides[ours] != nullptr && sides[theirs] != nullptr;
    }
    [[nodiscard]] const Part& any() const {
        return *(sides[ours] != nullptr ? sides[ours] : sides[theirs]);
    }
};

/// The entries of three containers: the base's first, and each side's order of them.
struct Entries {
    std::vector<Entry> all;
    std::array<std::vector<std::size_t>, 2> orders;
};

std::string identity_of_added(const Node& whole, const Part& part) {
    if (whole.has_members()) {
        return std::string(part.key);
    }
    const std::string identity = whole.identity_of(part);
    return identity.empty() ? std::string(part.value) : identity;
}

/// Empty if it cannot be told which element is which.
std::optional<Entries> entries_of(const Node& base, const std::array<Node, 2>& sides) {
    Entries entries;
    for (const Part& part : base.parts) {
        entries.all.push_back({&part});
    }
    // What both add is one entry.
    std::multimap<std::string, std::size_t> added_by_us;
    for (const std::size_t side : {ours, theirs}) {
        const Node& node = sides.at(side);
        std::optional<std::vector<std::size_t>> sources = pair_parts_surely(base, node);
        if (!sources) {
            return std::nullopt;
        }
        std::vector<std::size_t>& order = entries.orders.at(side) = *std::move(sources);
        for (std::size_t index = 0; index < order.size(); ++index) {
            const Part& part = node.parts[index];
            if (order[index] == unpaired) {
                std::string identity = identity_of_added(node, part);
                const auto twin =
                    side == theirs ? added_by_us.lower_bound(identity) : added_by_us.end();
                if (twin != added_by_us.end() && twin->first == identity) {
                    order[index] = added_by_us.extract(twin).mapped();
                } else {
                    order[index] = entries.all.size();
                    entries.all.emplace_back();
                }
                if (side == ours) {
                    added_by_us.emplace(std::move(identity), order[index]);
                }
            }
            entries.all[order[index]].sides.at(side) = &part;
        }
    }
    return entries;
}

std::string_view value_of(const Part* part) { return part != nullptr ? part->value : ""; }

std::string described(std::string_view json) {
    return json.empty() ? "removed" : excerpt(without_link_ids(json));
}

/// Whether all that tells the two apart is that the element has been given its first Key.
bool only_gains_key(const Node& before, const Node& after) {
    const auto other_members = [](const Node& element) {
        const Node inner = element.innermost();
        std::vector<std::pair<std::string_view, std::string_view>> members;
        for (const Part& part : inner.parts) {
            if (!inner.is_key(part.key)) {
                members.emplace_back(part.key, part.value);
            }
        }
        return members;
    };
    return before.key_value() == empty_key && before.is_like(after) &&
           other_members(before) == other_members(after);
}

class Merger {
public:
    explicit Merger(std::vector<Conflict>& conflicts) : m_conflicts(conflicts) {}

    std::string_view merge(std::string_view base, std::string_view our, std::string_view their,
                           Slot slot) {
        if (our == their || base == their || base == our) {
            return base == our ? their : our;
        }
        Node old(or_empty_container(base, slot), slot);
        std::array sides{Node(or_empty_container(our, slot), slot),
                         Node(or_empty_container(their, slot), slot)};
        wrap_alike({&old, &sides[ours], &sides[theirs]}, slot);
        if ((our.empty() || their.empty()) &&
            only_gains_key(old, sides.at(our.empty() ? theirs : ours))) {
            return {};
        }
        if (!old.is_like(sides[ours]) || !old.is_like(sides[theirs])) {
            report("ours is " + described(our) + ", and theirs is " + described(their));
            return our;
        }
        std::optional<Entries> entries = entries_of(old, sides);
        if (!entries) {
            report("both change this list, whose elements have no Key to tell them apart");
            return our;
        }
        for (Entry& entry : entries->all) {
            if (entry.sides[ours] != nullptr || entry.sides[theirs] != nullptr) {
                const Node& holder = sides.at(entry.sides[ours] != nullptr ? ours : theirs);
                m_trail.emplace_back(&holder, &entry.any());
                entry.value = merge(value_of(entry.base), value_of(entry.sides[ours]),
                                    value_of(entry.sides[theirs]), holder.slot_of(entry.any()));
                m_trail.pop_back();
            }
        }
        return m_texts.emplace_back(in_merged_order(*entries, old.has_members()));
    }

private:
    using Order = std::vector<std::size_t>;

    void wrap_alike(const std::array<Node*, 3>& all, Slot slot) {
        for (Node* node : all) {
            for (const Node* other : all) {
                if (std::string wrapped = wrapped_like(*node, *other); !wrapped.empty()) {
                    *node = Node(m_texts.emplace_back(std::move(wrapped)), slot);
                }
            }
        }
    }

    void report(std::string cause) {
        std::string path;
        for (const auto& [whole, part] : m_trail) {
            append_to_path(path, *whole, *part,
                           static_cast<std::size_t>(part - whole->parts.data()));
        }
        m_conflicts.push_back({std::move(path), std::move(cause)});
    }

    /// Of the entries that all three have: that of the side which has changed it.
    Order common_order(const Entries& entries, bool has_members) {
        std::array<Order, 2> common;
        for (const std::size_t side : {ours, theirs}) {
            std::ranges::copy_if(entries.orders.at(side), std::back_inserter(common.at(side)),
                                 [&](std::size_t entry) { return entries.all[entry].is_in_all(); });
        }
        const bool we_reorder = !std::ranges::is_sorted(common[ours]);
        if (we_reorder && !has_members && common[ours] != common[theirs] &&
            !std::ranges::is_sorted(common[theirs])) {
            report("ours and theirs put the list in different orders");
        }
        return std::move(common.at(we_reorder ? ours : theirs));
    }

    /// Any other entry follows the one that it follows on its side.
    std::string in_merged_order(Entries& entries, bool has_members) {
        std::map<std::size_t, std::array<Order, 2>> runs;
        for (const std::size_t side : {ours, theirs}) {
            std::size_t anchor = unpaired;
            for (const std::size_t entry : entries.orders.at(side)) {
                if (entries.all[entry].is_in_all()) {
                    anchor = entry;
                } else if (!entries.all[entry].value.empty()) {
                    runs[anchor].at(side).push_back(entry);
                }
            }
        }
        Builder merged(has_members);
        const auto write = [&](std::size_t index) {
            if (Entry& entry = entries.all[index]; !std::exchange(entry.is_written, true)) {
                merged.add(entry.any().key, entry.value);
            }
        };
        const auto comes_first = [&](const Order& one, const Order& other) {
            const auto text = [&](std::size_t entry) {
                return std::pair(entries.all[entry].any().key, entries.all[entry].value);
            };
            return std::ranges::lexicographical_compare(one, other, {}, text, text);
        };
        Order anchors = common_order(entries, has_members);
        anchors.insert(anchors.begin(), unpaired);
        for (const std::size_t anchor : anchors) {
            if (anchor != unpaired) {
                write(anchor);
            }
            if (const auto both = runs.find(anchor); both != runs.end()) {
                const bool is_theirs_first = comes_first(both->second[theirs], both->second[ours]);
                std::ranges::for_each(both->second.at(is_theirs_first ? theirs : ours), write);
                std::ranges::for_each(both->second.at(is_theirs_first ? ours : theirs), write);
            }
        }
        return merged.finish();
    }

    std::vector<Conflict>& m_conflicts;
    /// The way to the value at hand, of which a path is made only for a conflict.
    std::vector<std::pair<const Node*, const Part*>> m_trail;
    std::deque<std::string> m_texts;
};

} // namespace
} // namespace detail::edit

Result<void> merge_into(Ref base, Ref ours, Ref theirs, Ref result,
                        std::vector<Conflict>& conflicts, const Context& context) {
    using namespace detail::edit;
    const Result<std::vector<std::string>> texts = comparable_json({base, ours, theirs}, context);
    if (!texts || result.type() != base.type()) {
        return texts ? detail::is_not(result.type(), "a " + std::string(base.type().name()))
                     : texts.error();
    }
    Merger merger(conflicts);
    const std::string_view merged =
        merger.merge(texts->at(0), texts->at(1), texts->at(2), {&detail::info_of(base.type())});
    // The values that were given have drawn these before.
    std::vector<Error> warnings;
    const ReadOptions options{.warnings = &warnings, .context = context};
    // Edits may be at odds in what they mean, as when one refers to what the other has removed.
    const Result<void> read = read_json(merged, result, options);
    if (read) {
        return {};
    }
    conflicts.push_back(
        {read.error().path(),
         "together the edits do not load, so all of ours stands: " + read.error().cause()});
    // Nothing of the failed read may stay, as it would in an Extra.
    return (result.data() != nullptr ? result.set(ours, context) : Result<void>()).and_then([&] {
        return read_json(texts->at(1), result, options);
    });
}

} // namespace reflgen
