// JSON's string escapes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace reflgen::detail::json {

inline bool needs_escape(char byte) {
    return static_cast<unsigned char>(byte) < 0x20 || byte == '"' || byte == '\\';
}

inline constexpr std::size_t longest_escape = 6;

/// For a byte that needs_escape. Returns the end.
char* print_escape(char* out, char byte);

/// For the program's own names, which are UTF-8 already.
std::string quote(std::string_view text);

struct Unescaped {
    std::string_view text;
    /// Empty, or else it starts with a bad escape.
    std::string_view rest;
};

/// Decodes what stands between a string's quotes into the buffer, as far as it can.
Unescaped unescape(std::string_view escaped, std::string& buffer);

std::string bad_escape_cause(std::string_view escape);

} // namespace reflgen::detail::json
