#include "edit/clues.hpp"

#include "edit/pairing.hpp"

#include <unordered_map>

namespace reflgen::detail::edit {
namespace {

constexpr std::size_t several = unpaired - 1;

/// A tie is `unpaired`, then the one element that it was given, then `several`.
void tie(std::size_t& known, std::size_t element) {
    known = known == unpaired || known == element ? element : several;
}

/// By the hash of a member and its value, the element that has it.
std::unordered_map<std::size_t, std::size_t> owners_of_values(const Node& list) {
    constexpr std::size_t odd_factor = 0x9E3779B1;
    const std::hash<std::string_view> hash;
    std::unordered_map<std::size_t, std::size_t> owners;
    for (std::size_t element = 0; element < list.parts.size(); ++element) {
        const Part& whole = list.parts[element];
        const Parts parts = Node(whole.value, list.slot_of(whole)).innermost().parts;
        for (std::size_t index = 0; index < parts.size(); ++index) {
            const std::size_t name = parts[index].key.empty() ? index : hash(parts[index].key);
            const std::size_t value = (name * odd_factor) + hash(parts[index].value);
            tie(owners.try_emplace(value, unpaired).first->second, element);
        }
    }
    return owners;
}

/// Unpaired elements of both lists that follow the same paired one.
struct Run {
    std::size_t old_start;
    std::size_t old_end;
    std::size_t start;
    std::size_t end;
};

std::vector<Run> changed_runs(const std::vector<std::size_t>& sources,
                              const std::vector<std::size_t>& targets) {
    const auto end_of_run = [](const std::vector<std::size_t>& pairs, std::size_t at) {
        while (at < pairs.size() && pairs[at] == unpaired) {
            ++at;
        }
        return at;
    };
    std::vector<Run> runs;
    for (std::size_t start = 0; start < sources.size();) {
        const std::size_t old_start = start > 0 ? sources[start - 1] + 1 : 0;
        const Run run{old_start, end_of_run(targets, old_start), start, end_of_run(sources, start)};
        if (run.start < run.end && run.old_start < run.old_end) {
            runs.push_back(run);
        }
        start = run.end + 1;
    }
    return runs;
}

} // namespace

void pair_by_clues(const Node& from, const Node& to, std::vector<std::size_t>& sources) {
    const std::vector<std::size_t> targets = inverted(sources, from.parts.size());
    const std::vector<Run> runs = changed_runs(sources, targets);
    if (runs.empty()) {
        return;
    }
    std::vector<std::size_t> old_ties(from.parts.size(), unpaired);
    std::vector<std::size_t> new_ties(to.parts.size(), unpaired);
    const auto identities_of = [](const Node& list, const std::vector<std::size_t>& pairs) {
        std::vector<std::string> identities(pairs.size());
        for (std::size_t index = 0; index < pairs.size(); ++index) {
            identities[index] = pairs[index] == unpaired ? list.identity_of(list.parts[index]) : "";
        }
        return identities;
    };
    const std::vector<std::string> old_identities = identities_of(from, targets);
    const std::vector<std::string> new_identities = identities_of(to, sources);
    const auto add_clue = [&](std::size_t old, std::size_t fresh) {
        if (old != several && fresh != several && targets[old] == unpaired &&
            sources[fresh] == unpaired &&
            (old_identities[old] == new_identities[fresh] || old_identities[old] == empty_key)) {
            tie(old_ties[old], fresh);
            tie(new_ties[fresh], old);
        }
    };
    const auto new_owners = owners_of_values(to);
    for (const auto& [value, old] : owners_of_values(from)) {
        if (const auto fresh = new_owners.find(value); fresh != new_owners.end()) {
            add_clue(old, fresh->second);
        }
    }
    for (const Run& run : runs) {
        const bool keeps_length = run.end - run.start == run.old_end - run.old_start;
        for (std::size_t step = 0; keeps_length && run.start + step < run.end; ++step) {
            add_clue(run.old_start + step, run.start + step);
        }
    }
    for (const Run& run : runs) {
        for (std::size_t fresh = run.start; fresh < run.end; ++fresh) {
            const std::size_t old = new_ties[fresh];
            if (old >= run.old_start && old < run.old_end && old_ties[old] == fresh) {
                sources[fresh] = old;
            }
        }
    }
}

} // namespace reflgen::detail::edit
