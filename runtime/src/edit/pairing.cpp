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

std::string without_key(const Node& list, const Part& element) {
    const Node whole(element.value, list.slot_of(element));
    const Node object = whole.innermost();
    std::string rest(whole.named_type != nullptr ? whole.named_type->name() : "");
    for (const Part& part : object.parts) {
        if (!object.is_key(part.key)) {
            rest.append(part.key).append(part.value);
        }
    }
    return without_ids(rest);
}

class ElementPairer {
public:
    ElementPairer(const Node& from, const Node& to)
        : m_from(from), m_to(to), m_sources(to.parts.size(), unpaired),
          m_is_taken(from.parts.size()) {}

    Sources pair_by_guessing() {
        pair_unchanged(Repeats::InOrder);
        if (!m_to.is_a(Shape::Set)) {
            // One that has a Key is another object, unless that alone has changed.
            pair_by_neighbours([&](const Part& old, const Part& fresh) {
                const std::string identity = m_from.identity_of(old);
                return identity == empty_key ||
                       (identity.empty() && m_to.identity_of(fresh).empty()) ||
                       without_key(m_from, old) == without_key(m_to, fresh);
            });
        }
        return std::move(m_sources);
    }

    Sources pair_surely() {
        pair_unchanged(Repeats::NotAtAll);
        if (!m_to.is_a(Shape::Set)) {
            // Two edits of one of these conflict, so a wrong pair mixes nothing.
            pair_by_neighbours([](const Part& old, const Part& fresh) {
                return !is_container(old.value) && !is_container(fresh.value);
            });
            pair_by_clues(m_from, m_to, m_sources);
        }
        return std::move(m_sources);
    }

private:
    /// How elements whose hash repeats are paired.
    enum class Repeats { InOrder, NotAtAll };

    static std::size_t hash_of(std::string_view text) {
        return std::hash<std::string_view>()(text);
    }

    /// Those whose content or Key is as it was.
    void pair_unchanged(Repeats repeats) {
        pair_equal_ends();
        // Most elements that moved are as they were, and need no look inside.
        pair_by(Repeats::InOrder,
                [](const Node& /*list*/, const Part& element) { return hash_of(element.value); });
        bool has_empty_key = false;
        pair_by(repeats, [&](const Node& list, const Part& element) {
            const std::string identity = list.identity_of(element);
            const bool has_key = !identity.empty() && identity != empty_key;
            has_empty_key = has_empty_key || identity == empty_key;
            return hash_of(has_key ? identity : without_ids(element.value));
        });
        if (has_empty_key) {
            pair_by(Repeats::InOrder, [&](const Node& list, const Part& element) {
                const bool keeps_key = &list == &m_from && list.identity_of(element) != empty_key;
                return hash_of(keeps_key ? std::string(element.value) : without_key(list, element));
            });
        }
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

    template <class Hash> void pair_by(Repeats repeats, Hash hash) {
        const auto sorted = [&](const Node& list, auto is_free) {
            Hashes hashes;
            for (std::size_t index = 0; index < list.parts.size(); ++index) {
                if (is_free(index)) {
                    hashes.emplace_back(hash(list, list.parts[index]), index);
                }
            }
            std::ranges::sort(hashes);
            if (repeats == Repeats::NotAtAll) {
                return without_repeats(hashes);
            }
            return hashes;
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

    template <class Test> void pair_by_neighbours(Test may_become) {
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

Sources pair_any(const Node& from, const Node& to, Sources (ElementPairer::*pair)()) {
    if (from.has_members() && to.has_members()) {
        return pair_members(from, to);
    }
    const bool has_places =
        to.is_pair || to.is_a(Shape::Tuple) || (to.is_a(Shape::Sequence) && !to.is_list());
    return has_places && from.parts.size() == to.parts.size() ? by_position(to)
                                                              : (ElementPairer(from, to).*pair)();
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
    return pair_any(from, to, &ElementPairer::pair_by_guessing);
}

std::optional<std::vector<std::size_t>> pair_parts_surely(const Node& from, const Node& to) {
    Sources moved = pair_any(from, to, &ElementPairer::pair_surely);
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
