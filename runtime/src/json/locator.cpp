#include "json/locator.hpp"

#include "base/messages.hpp"
#include "base/utf8.hpp"
#include "json/plan.hpp"
#include "json/strings.hpp"

#include <algorithm>

namespace reflgen::detail::json {

Error Locator::locate(const Problem& problem) {
    count_lines(problem.offset);
    follow_path(problem.offset);
    std::string path = shortened_path(m_path);
    if (!problem.missing_key.empty()) {
        append_key_to_path(path, problem.missing_key);
    }
    return {problem.code,
            problem.cause,
            std::move(path),
            {m_file, m_line, m_column, m_skipped + problem.offset}};
}

void Locator::count_lines(std::size_t offset) {
    for (; m_counted < offset; ++m_counted) {
        const char byte = m_text[m_counted];
        if (byte == '\n' || (byte == '\r' && m_text.substr(m_counted + 1, 1) != "\n")) {
            ++m_line;
            m_column = 1;
        } else if (!is_utf8_continuation(byte)) {
            ++m_column;
        }
    }
}

void Locator::follow_path(std::size_t offset) {
    // A key at the offset itself belongs to the path.
    while (m_followed < offset ||
           (m_followed == offset && m_text.substr(offset).starts_with('"'))) {
        const char byte = m_text[m_followed];
        if (byte == '"') {
            pass_string();
            continue;
        }
        if (byte == '/') {
            m_followed = std::max(comment_end(m_text, m_followed), m_followed + 1);
            continue;
        }
        if (byte == '{' || byte == '[') {
            m_levels.push_back({byte == '[', m_path.size()});
            if (byte == '[') {
                append_index_to_path(m_path, 0);
            }
        } else if (!m_levels.empty() && (byte == '}' || byte == ']')) {
            m_path.resize(m_levels.back().path_size);
            m_levels.pop_back();
        } else if (!m_levels.empty() && byte == ',') {
            pass_comma();
        }
        ++m_followed;
    }
}

void Locator::pass_string() {
    const std::size_t start = m_followed;
    const std::size_t end = string_end(m_text, start);
    m_followed = end + 1;
    if (m_levels.empty() || m_levels.back().is_array ||
        !std::exchange(m_levels.back().expects_key, false)) {
        return;
    }
    std::string key;
    const bool is_whole = m_text.substr(end).starts_with('"') &&
                          !unescape(m_text.substr(start + 1, end - start - 1), key);
    // Without the wrapper's key, this is the path that Ref::at takes.
    if (is_whole && key != content_key) {
        append_key_to_path(m_path, key);
    }
}

void Locator::pass_comma() {
    Level& level = m_levels.back();
    m_path.resize(level.path_size);
    level.expects_key = true;
    if (level.is_array) {
        append_index_to_path(m_path, ++level.index);
    }
}

} // namespace reflgen::detail::json
