#include "json/locator.hpp"

#include "base/messages.hpp"
#include "json/plan.hpp"
#include "json/strings.hpp"
#include "json/text_block.hpp"

#include <algorithm>
#include <utility>

namespace reflgen::detail::json {

Error Locator::locate(const Problem& problem) {
    const Place& place = problem.place;
    follow_path(place.offset);
    return {problem.code, problem.cause, joined_paths(path(), place.inner_path),
            m_lines.position_of(place.offset)};
}

void Locator::follow_path(std::size_t offset) {
    // A key at the offset itself belongs to the path.
    const std::size_t end = offset + (m_text.substr(offset).starts_with('"') ? 1 : 0);
    std::size_t at = m_followed;
    while (at < end) {
        const char byte = m_text[at++];
        if (byte <= ' ') {
            continue;
        }
        if (byte == '"') {
            at = pass_string(at - 1);
        } else if (byte == '/') {
            at = std::max(comment_end(m_text, at - 1), at);
        } else if (byte == '{' || byte == '[') {
            m_levels.push_back({byte == '['});
        } else if (!m_levels.empty() && (byte == '}' || byte == ']')) {
            m_levels.pop_back();
        } else if (!m_levels.empty() && byte == ',') {
            m_levels.back() = {m_levels.back().is_array, m_levels.back().index + 1};
        }
    }
    m_followed = at;
}

std::size_t Locator::pass_string(std::size_t start) {
    const std::size_t end = string_end(m_text, start);
    if (!m_levels.empty() && std::exchange(m_levels.back().expects_key, false) &&
        m_text.substr(end).starts_with('"')) {
        m_levels.back().key = m_text.substr(start + 1, end - start - 1);
    }
    return end + 1;
}

// Its cost is bounded, however deep the levels and long the keys.
std::string Locator::path() const {
    constexpr std::size_t longest_key = 1024;
    std::string key;
    return path_of_levels(m_levels.size(), [&](std::string& text, std::size_t depth) {
        const Level& level = m_levels[depth];
        if (level.is_array) {
            append_index_to_path(text, level.index);
        } else if (level.key && *level.key != content_key) {
            // Without the wrapper's key, this is the path that Ref::at takes. A key with a bad
            // escape is shown as far as it goes.
            const std::string_view escaped = level.key->substr(0, longest_key);
            append_key_to_path(text,
                               has_backslash(escaped) ? unescape(escaped, key).text : escaped);
        }
    });
}

} // namespace reflgen::detail::json
