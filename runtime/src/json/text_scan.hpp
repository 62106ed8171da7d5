// Byte-by-byte passes over a text. Only files with comments or mistakes need them.
#pragma once

#include "codec/problems.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace reflgen::detail::json {

inline bool is_space(char byte) {
    return byte == ' ' || byte == '\n' || byte == '\r' || byte == '\t';
}

/// The offset of the quote that closes the string opened at `start`. Where there is none, that of
/// the first control character, or the text's size.
std::size_t string_end(std::string_view text, std::size_t start);

/// The offset after the comment at `start`: `start` if there is none, npos if it is not closed.
std::size_t comment_end(std::string_view text, std::size_t start);

/// Turns comments into spaces, so that all else keeps its offset.
std::optional<Problem> blank_comments(std::string& text);

/// Why the token scan refused a text without comments.
Problem diagnose_text(std::string_view text);

} // namespace reflgen::detail::json
