#include "json/text_scan.hpp"

#include "base/text_file.hpp"
#include "base/utf8.hpp"
#include "json/text_block.hpp"

#include <algorithm>

namespace reflgen::detail::json {
namespace {

constexpr std::size_t npos = std::string_view::npos;

std::optional<Problem> find_broken_string(std::string_view text) {
    for (std::size_t start = text.find('"'); start != npos;) {
        const std::size_t end = string_end(text, start);
        if (end == text.size()) {
            return Problem{start, ErrorCode::Syntax, "the text ends inside this string"};
        }
        if (text[end] == '\n' || text[end] == '\r') {
            return Problem{start, ErrorCode::Syntax,
                           R"(this string is not closed on its line; a line break is written \n)"};
        }
        if (text[end] != '"') {
            return Problem{end, ErrorCode::Syntax,
                           text[end] == '\t' ? R"(a tab in a string is written \t)"
                                             : "a control character in a string must be escaped"};
        }
        start = text.find('"', end + 1);
    }
    return std::nullopt;
}

} // namespace

std::size_t string_end(std::string_view text, std::size_t start) {
    bool is_escaped = false;
    for (std::size_t at = start + 1; at < text.size(); ++at) {
        while (!is_escaped && text.size() - at > block_size) {
            const std::size_t ordinary = TextBlock(&text[at]).find_byte_to_escape();
            at += ordinary;
            if (ordinary < block_size) {
                break;
            }
        }
        if (static_cast<unsigned char>(text[at]) < 0x20 || (text[at] == '"' && !is_escaped)) {
            return at;
        }
        is_escaped = text[at] == '\\' && !is_escaped;
    }
    return text.size();
}

std::size_t comment_end(std::string_view text, std::size_t start) {
    const std::string_view opening = text.substr(start, 2);
    if (opening == "//") {
        return std::min(text.find_first_of("\r\n", start), text.size());
    }
    if (opening == "/*") {
        const std::size_t closing = text.find("*/", start + 2);
        return closing == npos ? npos : closing + 2;
    }
    return start;
}

std::optional<Problem> blank_comments(std::string& text) {
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '"') {
            at = string_end(text, at);
        } else if (text[at] == '/') {
            const std::size_t end = comment_end(text, at);
            if (end == npos) {
                return Problem{at, ErrorCode::Syntax, "this comment is not closed"};
            }
            std::fill_n(&text[at], end - at, ' ');
        }
    }
    return std::nullopt;
}

Problem diagnose_text(std::string_view text) {
    const std::size_t not_utf8 = find_invalid_utf8(text);
    std::optional<Problem> broken = find_broken_string(text);
    // A text that was cut short can end inside a character.
    if (not_utf8 != npos &&
        (!broken || not_utf8 < broken->place.offset || text.size() - not_utf8 > 3)) {
        return {not_utf8, ErrorCode::Encoding, is_not_utf8_at(text, not_utf8)};
    }
    if (broken) {
        return std::move(*broken);
    }
    if (std::ranges::all_of(text, is_space)) {
        return {text.size(), ErrorCode::Syntax, "the document is empty"};
    }
    // The scan takes a backslash as an escape even outside a string.
    return {std::min(text.find('\\'), text.size()), ErrorCode::Syntax, "the text is not JSON"};
}

} // namespace reflgen::detail::json
