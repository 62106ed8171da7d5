#include "edit/pairing.hpp"

#include "edit/clues.hpp"
#include "edit/ids.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_map>
#include <unordered_set>

namespace reflgen::detail::edit {
namespace {

using Sources = std::vector<std::size_t>;

/// An old name stands for the field's own.
std::string_view current_key(const Node& node, const Part& part) {
    const FieldInfo* field = node.field(part.key);
    const bool is_old = field != nullptr && part.key.find('\\') == std::string_view::npos;
    return is_old ? field->table->metadata.name : part.key;
}

Sources pair_members(const Node& from, const Node& to) {
    Sources sources(to.parts.size(), unpaired);
    std::size_t same = 0;
    for (; same < std::min(from.parts.size(), to.parts.size()) &&
           from.parts[same].key == to.parts[same].key;
         ++same) {
        sources[same] = same;
    }
    std::unordered_map<std::string_view, std::size_t> places;
    for (std::size_t index = same; index < from.parts.size(); ++index) {
        const std::string_view key = current_key(from, from.parts[index]);
        if (const auto [place, is_new] = places.try_emplace(key, index);
            !is_new && key == from.parts[index].key) {
            place->second = index;
        }
    }
    for (std::size_t index = same; index < to.parts.size(); ++index) {
        if (const auto place = places.extract(current_key(to, to.parts[index]))) {
            sources[index] = place.mapped();
        }
    }
    return sources;
}

/// Each with its element's place, sorted.
using Hashes = std::vector<std::pair<std::size_t, std::size_t>>;

Hashes without_repeats(const Hashes& hashes) {
    Hashes single;
    std::ranges::copy_if(hashes, std::back_inserter(single), [&](const auto& entry) {
        return std::ranges::equal_range(hashes, entry.first, {}, &Hashes::value_type::first)
                   .size() == 1;
    });
    return single;
}

class ElementPairer {
public:
    ElementPairer(const Node& from, const Node& to, bool may_guess)
        : m_from(from), m_to(to), m_may_guess(may_guess), m_sources(to.parts.size(), unpaired),
          m_is_taken(from.parts.size()) {}

    Sources pair() {
        pair_equal_ends();
        // Most elements that moved are as they were, and need no look inside.
        pair_by([](const Node& /*list*/, const Part& element) { return hash_of(element.value); });
        pair_by(
            [](const Node& list, const Part& element) {
                const std::string identity = list.identity_of(element);
                return hash_of(identity.empty() ? without_ids(element.value) : identity);
            },
            m_may_guess);
        if (m_to.is_a(Shape::Set)) {
            return std::move(m_sources);
        }
        pair_by_neighbours();
        if (!m_may_guess) {
            pair_by_clues(m_from, m_to, m_sources);
        }
        return std::move(m_sources);
    }

private:
    static std::size_t hash_of(std::string_view text) {
        return std::hash<std::string_view>()(text);
    }

    void take(std::size_t index, std::size_t source) {
        m_sources[index] = source;
        m_is_taken[source] = true;
    }

    void pair_equal_ends() {
        const Parts& from = m_from.parts;
        const Parts& to = m_to.parts;
        const std::size_t most = std::min(from.size(), to.size());
        std::size_t same = 0;
        for (; same < most && from[same].value == to[same].value; ++same) {
            take(same, same);
        }
        for (std::size_t back = 1;
             same + back <= most && from[from.size() - back].value == to[to.size() - back].value;
             ++back) {
            take(to.size() - back, from.size() - back);
        }
        // Or an element that was changed would be taken for an equal one further on.
        for (std::size_t index = same; from.size() == to.size() && index < most; ++index) {
            if (from[index].value == to[index].value) {
                take(index, index);
            }
        }
    }

    /// Those whose hash repeats are paired in order, or else not at all.
    template <class Hash> void pair_by(Hash hash, bool takes_repeats = true) {
        const auto sorted = [&](const Node& list, auto is_free) {
            Hashes hashes;
            for (std::size_t index = 0; index < list.parts.size(); ++index) {
                if (is_free(index)) {
                    hashes.emplace_back(hash(list, list.parts[index]), index);
                }
            }
            std::ranges::sort(hashes);
            return takes_repeats ? hashes : without_repeats(hashes);
        };
        const auto old = sorted(m_from, [&](std::size_t index) { return !m_is_taken[index]; });
        auto next = old.begin();
        for (const auto& [wanted, index] :
             sorted(m_to, [&](std::size_t at) { return m_sources[at] == unpaired; })) {
            next = std::find_if(next, old.end(), [&, bound = wanted](const auto& entry) {
                return entry.first >= bound;
            });
            if (next != old.end() && next->first == wanted) {
                take(index, (next++)->second);
            }
        }
    }

    /// One that has a Key is another object, unless that alone has changed.
    [[nodiscard]] bool may_become(const Part& old, const Part& fresh) const {
        if (!m_may_guess) {
            // Two edits of one of these conflict, so a wrong pair mixes nothing.
            return !is_container(old.value) && !is_container(fresh.value);
        }
        if (m_from.identity_of(old).empty() && m_to.identity_of(fresh).empty()) {
            return true;
        }
        const auto without_key = [](const Node& list, const Part& element) {
            const std::string_view key = Node(element.value, list.slot_of(element)).key_value();
            std::string rest = without_ids(element.value);
            return rest.erase(std::min(rest.find(key), rest.size()), key.size());
        };
        return without_key(m_from, old) == without_key(m_to, fresh);
    }

    void pair_by_neighbours() {
        std::size_t next = 0;
        for (std::size_t index = 0; index < m_sources.size(); ++index) {
            if (m_sources[index] == unpaired && next < m_is_taken.size() && !m_is_taken[next] &&
                may_become(m_from.parts[next], m_to.parts[index])) {
                take(index, next);
            }
            next = m_sources[index] != unpaired ? m_sources[index] + 1 : next;
        }
    }

    const Node& m_from;
    const Node& m_to;
    bool m_may_guess;
    Sources m_sources;
    std::vector<bool> m_is_taken;
};

/// As in a tile map or a curve: numbers, or values that repeat.
bool has_cells(const Node& list) {
    if (!list.is_list() || list.parts.empty() || !list.identity_of(list.parts.front()).empty()) {
        return false;
    }
    std::unordered_set<std::string_view> seen;
    return is_number_literal(list.parts.front().value) ||
           !std::ranges::all_of(list.parts,
                                [&](const Part& part) { return seen.insert(part.value).second; });
}

Sources by_position(const Node& list) {
    Sources sources(list.parts.size());
    std::iota(sources.begin(), sources.end(), std::size_t{0});
    return sources;
}

Sources pair_any(const Node& from, const Node& to, bool may_guess) {
    if (from.has_members() && to.has_members()) {
        return pair_members(from, to);
    }
    const bool has_places =
        to.is_pair || to.is_a(Shape::Tuple) || (to.is_a(Shape::Sequence) && !to.is_list());
    return has_places && from.parts.size() == to.parts.size()
               ? by_position(to)
               : ElementPairer(from, to, may_guess).pair();
}

/// For two lists of one length, in which an element that comes or moves means that another goes.
std::size_t count_edits(const Node& from, const Node& to, const Sources& sources) {
    const std::vector<bool> stays = stay_in_place(sources);
    std::size_t count = 0;
    for (std::size_t index = 0; index < sources.size(); ++index) {
        if (!stays[index]) {
            count += 2;
        } else if (from.parts[sources[index]].value != to.parts[index].value) {
            ++count;
        }
    }
    return count;
}

} // namespace

std::vector<std::size_t> pair_parts(const Node& from, const Node& to) {
    return pair_any(from, to, true);
}

std::optional<std::vector<std::size_t>> pair_parts_surely(const Node& from, const Node& to) {
    Sources moved = pair_any(from, to, false);
    if (from.parts.size() != to.parts.size() || moved == by_position(to) || !has_cells(from)) {
        return moved;
    }
    const std::size_t if_moved = count_edits(from, to, moved);
    const std::size_t if_changed = count_edits(from, to, by_position(to));
    // Two edits of one number conflict, but those of one object would be mixed.
    if (if_moved == if_changed && is_container(from.parts.front().value)) {
        return std::nullopt;
    }
    return if_moved < if_changed ? std::move(moved) : by_position(to);
}

std::vector<std::size_t> inverted(const std::vector<std::size_t>& sources, std::size_t size) {
    Sources targets(size, unpaired);
    for (std::size_t index = 0; index < sources.size(); ++index) {
        if (sources[index] != unpaired) {
            targets[sources[index]] = index;
        }
    }
    return targets;
}

// The longest increasing subsequence.
std::vector<bool> stay_in_place(const std::vector<std::size_t>& sources) {
    Sources tails;
    Sources previous(sources.size(), unpaired);
    for (std::size_t index = 0; index < sources.size(); ++index) {
        if (sources[index] == unpaired) {
            continue;
        }
        const auto tail = std::ranges::lower_bound(tails, sources[index], {},
                                                   [&](std::size_t at) { return sources[at]; });
        previous[index] = tail != tails.begin() ? *(tail - 1) : unpaired;
        (tail != tails.end() ? *tail : tails.emplace_back()) = index;
    }
    std::vector<bool> stays(sources.size());
    for (std::size_t at = tails.empty() ? unpaired : tails.back(); at != unpaired;
         at = previous[at]) {
        stays[at] = true;
    }
    return stays;
}

} // namespace reflgen::detail::edit
