#include "base/text_file.hpp"

#include "base/files.hpp"
#include "base/messages.hpp"
#include "base/utf8.hpp"

#include <algorithm>

namespace reflgen::detail {

Position LineCounter::position_of(std::size_t offset) {
    constexpr std::size_t npos = std::string_view::npos;
    offset = std::min(offset, m_text.size());
    if (offset < m_position.offset) {
        m_position = {std::move(m_position.file), 1, 1, 0};
    }
    std::string_view passed = m_text.substr(m_position.offset, offset - m_position.offset);
    std::size_t line_start = 0;
    for (auto at = passed.find('\n'); at != npos; at = passed.find('\n', at + 1)) {
        ++m_position.line;
        line_start = at + 1;
    }
    for (auto at = passed.find('\r'); at != npos; at = passed.find('\r', at + 1)) {
        if (m_text.substr(m_position.offset + at + 1, 1) != "\n") {
            ++m_position.line;
            line_start = std::max(line_start, at + 1);
        }
    }
    passed.remove_prefix(line_start);
    m_position.column = (line_start > 0 ? 1 : m_position.column) + count_characters(passed);
    m_position.offset = offset;
    return {m_position.file, m_position.line, m_position.column, m_skipped + offset};
}

std::optional<Error> wrong_kind_of_file(std::string_view text, const std::string& file,
                                        std::string_view format) {
    if (text.starts_with(binary_magic)) {
        return Error(ErrorCode::Syntax,
                     "this is a binary file, not " + std::string(format) +
                         "; read it with reflgen::binary",
                     {}, {file});
    }
    const std::string_view start = text.substr(0, 2);
    if (start == "\xFF\xFE" || start == "\xFE\xFF" ||
        (start.size() == 2 && (start[0] == '\0') != (start[1] == '\0'))) {
        return Error(ErrorCode::Encoding, "the text is UTF-16 or UTF-32; save the file as UTF-8",
                     {}, {file, 1, 1});
    }
    return std::nullopt;
}

std::string is_not_utf8_at(std::string_view text, std::size_t offset) {
    return "the byte " + excerpt(text.substr(offset, 1)) + " is not UTF-8; save the file as UTF-8";
}

std::string_view look_alike_hint(std::string_view text, std::size_t offset) {
    // A parser may stop just before the character, or just after it.
    constexpr std::size_t reach = 4;
    const std::string_view near =
        text.substr(std::min(offset - std::min(offset, reach), text.size()), 3 * reach);
    if (near.find("\xC2\xA0") != std::string_view::npos) {
        return "; there is a no-break space (U+00A0) here, which must be a plain one";
    }
    const bool has_curly_quote = near.find("\xE2\x80\x9C") != std::string_view::npos ||
                                 near.find("\xE2\x80\x9D") != std::string_view::npos;
    return has_curly_quote ? "; there is a curly quote here, which must be a plain one" : "";
}

} // namespace reflgen::detail
