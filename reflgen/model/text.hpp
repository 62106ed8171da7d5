#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <vector>

namespace reflgen::model {

inline constexpr std::string_view spaces = " \t\r\n\f\v";

inline std::string_view trim_left(std::string_view text) {
    return text.substr(std::min(text.find_first_not_of(spaces), text.size()));
}

inline std::string_view trim_right(std::string_view text) {
    return text.substr(0, text.find_last_not_of(spaces) + 1);
}

inline std::string_view trim(std::string_view text) { return trim_left(trim_right(text)); }

/// Any byte of a non-ASCII letter counts.
inline bool is_identifier_byte(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
           (byte >= '0' && byte <= '9') || byte == '_' || static_cast<unsigned char>(byte) >= 0x80;
}

inline bool is_identifier(std::string_view text) {
    return !text.empty() && (text[0] < '0' || text[0] > '9') &&
           std::ranges::all_of(text, is_identifier_byte);
}

/// Whether it can only be a name, perhaps with scopes and template arguments, and so is safe in
/// code.
inline bool is_type_name(std::string_view text) {
    return !text.empty() && std::ranges::count(text, '<') == std::ranges::count(text, '>') &&
           std::ranges::all_of(text, [](char byte) {
               return is_identifier_byte(byte) ||
                      std::string_view(":<>, -").find(byte) != std::string_view::npos;
           });
}

/// Its runs of identifier bytes.
inline std::vector<std::string_view> words_of(std::string_view text) {
    std::vector<std::string_view> words;
    for (std::size_t start = 0, end = 0; end <= text.size(); ++end) {
        if (end == text.size() || !is_identifier_byte(text[end])) {
            if (end > start) {
                words.push_back(text.substr(start, end - start));
            }
            start = end + 1;
        }
    }
    return words;
}

inline bool is_keyword(std::string_view word) {
    static const std::vector<std::string_view> keywords = words_of(
        "alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t "
        "char16_t char32_t class co_await co_return co_yield compl concept const const_cast "
        "consteval constexpr constinit continue contract_assert decltype default delete do double "
        "dynamic_cast else enum explicit export extern false float for friend goto if inline "
        "int long mutable namespace new noexcept not not_eq nullptr operator or or_eq "
        "private protected public register reinterpret_cast requires return short signed sizeof "
        "static static_assert static_cast struct switch template this thread_local throw true try "
        "typedef typeid typename typeof union unsigned using virtual void volatile wchar_t while "
        "xor xor_eq __int128");
    return std::ranges::count(keywords, word) > 0;
}

/// FNV-1a, which is the same on every machine, as generated code must be.
inline std::uint64_t stable_hash(std::string_view text) {
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const char byte : text) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    }
    return hash;
}

} // namespace reflgen::model
