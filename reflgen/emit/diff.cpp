#include "emit/output_folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <vector>

namespace reflgen::emit {
namespace {

using Lines = std::span<const std::string_view>;

constexpr std::size_t context_lines = 3;
/// After a change of more lines than this, the rest of the file is shown as replaced.
constexpr std::size_t longest_change = 4000;

std::vector<std::string_view> split_lines(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        lines.push_back(line.substr(0, line.size() - (line.ends_with('\r') ? 1 : 0)));
    }
    return lines;
}

std::size_t common_start(Lines one, Lines other) {
    return static_cast<std::size_t>(std::ranges::mismatch(one, other).in1 - one.begin());
}

/// The fewest lines to remove and to add, after which the next line agrees.
std::pair<std::size_t, std::size_t> next_change(Lines from, Lines to) {
    for (std::size_t total = 1; total < std::min(longest_change, from.size() + to.size());
         ++total) {
        for (std::size_t removed = 0; removed <= total && removed < from.size(); ++removed) {
            if (total - removed < to.size() && from[removed] == to[total - removed]) {
                return {removed, total - removed};
            }
        }
    }
    return {from.size(), to.size()};
}

} // namespace

std::string unified_diff(std::string_view before, std::string_view after) {
    const std::vector<std::string_view> old_lines = split_lines(before);
    const std::vector<std::string_view> new_lines = split_lines(after);
    Lines from = old_lines;
    Lines to = new_lines;
    std::string hunk;
    const auto pass = [&](char mark, std::size_t count) {
        for (const std::string_view line : (mark == '+' ? to : from).first(count)) {
            hunk += fmt::format("{}{}\n", mark, line);
        }
        from = from.subspan(mark == '+' ? 0 : count);
        to = to.subspan(mark == '-' ? 0 : count);
    };
    const auto range = [](std::size_t all, std::size_t left_before, std::size_t left) {
        return fmt::format("{},{}", all - left_before + (left_before > left ? 1 : 0),
                           left_before - left);
    };
    std::string diff;
    while (!std::ranges::equal(from, to)) {
        pass(' ', common_start(from, to) - std::min(common_start(from, to), context_lines));
        hunk.clear();
        const auto [old_left, new_left] = std::pair(from.size(), to.size());
        while (!std::ranges::equal(from, to) && common_start(from, to) <= 2 * context_lines) {
            pass(' ', common_start(from, to));
            const auto [removed, added] = next_change(from, to);
            pass('-', removed);
            pass('+', added);
        }
        pass(' ', std::min(from.size(), context_lines));
        diff += fmt::format("@@ -{} +{} @@\n{}", range(old_lines.size(), old_left, from.size()),
                            range(new_lines.size(), new_left, to.size()), hunk);
    }
    return diff;
}

} // namespace reflgen::emit
