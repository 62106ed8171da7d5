#include "codec/problems.hpp"

#include "base/messages.hpp"

#include <algorithm>
#include <map>
#include <ranges>

namespace reflgen::detail {

Error in_file(const Error& error, std::string file) {
    return {error.code(),
            error.cause(),
            error.path(),
            {.file = std::move(file), .offset = error.position().offset}};
}

std::string path_of_key(std::string_view key) {
    std::string path;
    append_key_to_path(path, key);
    return path;
}

std::string joined_paths(std::string outer, std::string_view inner) {
    if (!outer.empty() && !inner.empty() && !inner.starts_with('[')) {
        outer += '.';
    }
    return outer.append(inner);
}

void Problems::sort(std::span<Problem> warnings) {
    if (std::ranges::is_sorted(warnings, {}, [](const Problem& one) { return one.place.offset; })) {
        return;
    }
    std::multimap<std::size_t, Problem> sorted;
    for (Problem& warning : warnings.first(std::min(warnings.size(), most_warnings))) {
        sorted.emplace(warning.place.offset, std::move(warning));
    }
    for (auto next = warnings.begin(); auto& [offset, warning] : sorted) {
        *next++ = std::move(warning);
    }
}

std::vector<Problem> Problems::take_warnings(std::size_t end) {
    if (m_warnings.empty()) {
        return {};
    }
    std::vector<Problem> sorted = std::exchange(m_warnings, {});
    sort(sorted);
    if (m_unlisted_warnings > 0) {
        sorted.push_back({end, ErrorCode::Limit,
                          std::to_string(m_unlisted_warnings) + " more warnings are not listed"});
    }
    return sorted;
}

void Failure::set(ErrorCode code, std::string cause) {
    m_code = code;
    m_cause = std::move(cause);
}

void Failure::add_step(std::string_view key) { m_steps.push_back({std::string(key), 0}); }
void Failure::add_step(std::size_t index) { m_steps.push_back({std::nullopt, index}); }

Error Failure::take() {
    std::string path;
    for (const Step& step : std::views::reverse(m_steps)) {
        if (step.key) {
            append_key_to_path(path, *step.key);
        } else {
            append_index_to_path(path, step.index);
        }
    }
    return {m_code, std::move(m_cause), shortened_path(path)};
}

} // namespace reflgen::detail
