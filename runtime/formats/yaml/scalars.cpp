// Scalars with no quotes, whose kind YAML leaves to the reader.
#include "parts.hpp"

#include <algorithm>
#include <charconv>
#include <initializer_list>
#include <limits>

namespace reflgen::yaml {
namespace {

constexpr std::string_view digits = "0123456789";

bool is_any_of(std::string_view text, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, text) != words.end();
}

/// YAML 1.1 takes these for booleans, and 1.2 for strings.
std::optional<bool> old_boolean(std::string_view text) {
    const bool is_true = is_any_of(text, {"yes", "Yes", "YES", "on", "On", "ON", "y", "Y"});
    const bool is_false = is_any_of(text, {"no", "No", "NO", "off", "Off", "OFF", "n", "N"});
    return is_true || is_false ? std::optional(is_true) : std::nullopt;
}

/// By YAML 1.2. One with a leading zero is none, since 1.1 would take it for octal.
std::optional<Value> number_in(std::string text) {
    if (text.starts_with("0x") || text.starts_with("0o")) {
        std::uint64_t number = 0;
        const char* end = text.data() + text.size();
        const auto parsed = std::from_chars(text.data() + 2, end, number, text[1] == 'x' ? 16 : 8);
        return parsed.ec == std::errc() && parsed.ptr == end ? std::optional<Value>(number)
                                                             : std::nullopt;
    }
    const bool is_negative = text.starts_with('-');
    text.erase(0, is_negative || text.starts_with('+') ? 1 : 0);
    if (is_any_of(text, {".inf", ".Inf", ".INF"})) {
        return (is_negative ? -1 : 1) * std::numeric_limits<double>::infinity();
    }
    if (is_any_of(text, {".nan", ".NaN", ".NAN"})) {
        return std::numeric_limits<double>::quiet_NaN();
    }
    const std::size_t first_digit = text.find_first_of(digits);
    if (first_digit > (text.starts_with('.') ? 1 : 0)) {
        return std::nullopt;
    }
    if (const std::size_t point = text.find('.'); point != std::string::npos) {
        text.insert(point + 1, text.find_first_of(digits, point) == point + 1 ? "" : "0");
        text.insert(0, point == 0 ? "0" : "");
    }
    return formats::number((is_negative ? "-" : "") + text);
}

} // namespace

Value resolve_plain(const std::string& text) {
    if (is_any_of(text, {"", "~", "null", "Null", "NULL"})) {
        // An empty optional that was saved must not load as the string "null".
        return text.empty() ? formats::either(nullptr, text) : nullptr;
    }
    if (is_any_of(text, {"true", "True", "TRUE", "false", "False", "FALSE"})) {
        return formats::either(text.size() == 4, text);
    }
    if (const std::optional<bool> flag = old_boolean(text)) {
        return formats::either(text, *flag);
    }
    if (std::optional<Value> number = number_in(text)) {
        return formats::either(*std::move(number), text);
    }
    // Such as 0644, 1_000 or a date. YAML 1.1 gives it a type, which quotes would take away.
    const bool is_like_number =
        text.find_first_of(digits) == (text.find_first_of("+-.") == 0 ? 1 : 0) &&
        text.find(": ") == std::string::npos && !text.ends_with(':') && !text.ends_with(' ') &&
        text[1] != ' ' &&
        text.find_first_not_of("0123456789abcdefABCDEFxTtZ_+-.: ") == std::string::npos;
    return is_like_number ? formats::either(text, text) : Value(text);
}

bool is_safe_plain(std::string_view text) {
    const auto is_letter = [](char byte) {
        return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
    };
    const auto is_harmless = [&](char byte) {
        return is_letter(byte) || digits.find(byte) != std::string_view::npos ||
               std::string_view(" _-./:$<>|").find(byte) != std::string_view::npos;
    };
    if (text.empty() || !std::ranges::all_of(text, is_harmless) || text.ends_with(' ') ||
        text.ends_with(':') || text.find(": ") != std::string_view::npos) {
        return false;
    }
    // No number or date ends as a duration does.
    if (digits.find(text[0]) != std::string_view::npos) {
        return text.ends_with('s') || text.ends_with("min") || text.ends_with('h');
    }
    // A lone letter, as in the x, y and z of a vector, is a boolean to no reader in use.
    const Value resolved = resolve_plain(std::string(text));
    return (is_letter(text[0]) || text[0] == '$' || text[0] == '_' || text[0] == '/') &&
           (text.size() == 1 ||
            (resolved.as_string() != nullptr && formats::second_of(resolved) == nullptr));
}

} // namespace reflgen::yaml
