#include "edit/compact_json.hpp"

#include "base/warnings.hpp"
#include "base/words.hpp"
#include "json/strings.hpp"
#include "json/text_scan.hpp"

#include <reflgen/json.hpp>

#include <algorithm>
#include <limits>

namespace reflgen::detail::edit {
namespace {

/// These texts have passed the limits of a read or of a write already.
constexpr std::size_t unlimited = std::numeric_limits<std::uint32_t>::max();

/// Takes the offset of a string's first quote, and returns that of its last. Unlike
/// json::string_end, it need not look for mistakes.
std::size_t closing_quote(std::string_view json, std::size_t at) {
    while (json[++at] != '"') {
        at += json[at] == '\\' ? 1U : 0U;
    }
    return at;
}

/// Counts brackets outside strings, a word at a time where it can.
class BracketCounter {
public:
    explicit BracketCounter(bool has_strings) : m_has_strings(has_strings) {}

    /// Returns false, and takes nothing, if the word may end the part or has an escape.
    bool take_word(std::uint64_t word) {
        constexpr unsigned last_byte = 56;
        const std::uint64_t quotes = m_has_strings ? ones_where_equal(word, '"') : 0;
        const std::uint64_t in_string = running_counts(quotes + m_is_in_string) & each_byte(1);
        // A square bracket differs from a brace in one bit.
        const std::uint64_t folded = word | each_byte(0x20);
        const auto count = [&](unsigned char brace) {
            return running_counts(ones_where_equal(folded, brace) & ~in_string) >> last_byte;
        };
        const std::uint64_t closed = count('}');
        if (closed >= m_depth || m_is_escaped || ones_where_equal(word, '\\') != 0) {
            return false;
        }
        m_depth += count('{') - closed;
        m_is_in_string = in_string >> last_byte;
        return true;
    }

    /// Returns false at the end of the part.
    bool take_byte(char byte) {
        if (m_is_in_string != 0) {
            m_is_in_string = byte != '"' || m_is_escaped ? 1 : 0;
            m_is_escaped = byte == '\\' && !m_is_escaped;
        } else if (byte == '"') {
            m_is_in_string = m_has_strings ? 1 : 0;
        } else if (byte == '{' || byte == '[') {
            ++m_depth;
        } else if (byte == '}' || byte == ']') {
            return m_depth-- > 0;
        }
        return byte != ',' || m_depth + m_is_in_string > 0;
    }

    [[nodiscard]] bool is_nested() const { return m_depth > 0; }

private:
    bool m_has_strings;
    bool m_is_escaped = false;
    std::uint64_t m_is_in_string = 0;
    std::uint64_t m_depth = 0;
};

} // namespace

std::size_t end_of_part(std::string_view text, std::size_t at, bool has_strings) {
    BracketCounter counter(has_strings);
    while (at < text.size()) {
        while (counter.is_nested() && at + word_size <= text.size() &&
               counter.take_word(load_text_word(&text[at]))) {
            at += word_size;
        }
        // To the end of a word that was refused, or else one byte.
        for (const std::size_t end =
                 std::min(at + (counter.is_nested() ? word_size : 1), text.size());
             at < end; ++at) {
            if (!counter.take_byte(text[at])) {
                return at;
            }
        }
    }
    return at;
}

Parts parts_of(std::string_view json) {
    Parts parts;
    if (!is_container(json) || json.size() == 2) {
        return parts;
    }
    parts.reserve(8);
    for (std::size_t at = 1; at < json.size(); ++at) {
        std::string_view key;
        if (is_object(json)) {
            key = json.substr(at + 1, closing_quote(json, at) - at - 1);
            at += key.size() + 3;
        }
        const std::size_t begin = at;
        at = end_of_part(json, at, true);
        parts.push_back({key, json.substr(begin, at - begin)});
    }
    return parts;
}

std::string_view member(const Parts& parts, std::string_view key) {
    const auto found = std::ranges::find(parts, key, &Part::key);
    return found != parts.end() ? found->value : "";
}

std::string compacted(std::string_view text) {
    // No escape grows when the writer spells it.
    std::string out(text.size(), '\0');
    char* next = out.data();
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char byte = text[at];
        if (json::is_space(byte)) {
            continue;
        }
        if (byte == '"') {
            const std::string_view string = text.substr(at, closing_quote(text, at) + 1 - at);
            at += string.size() - 1;
            next = string.find('\\') == std::string_view::npos
                       ? std::ranges::copy(string, next).out
                       : std::ranges::copy(json::quote(text_of(string)), next).out;
        } else if (byte == '/') {
            at = json::comment_end(text, at) - 1;
        } else {
            next -= (byte == ']' || byte == '}') && next[-1] == ',' ? 1 : 0;
            *next++ = byte;
        }
    }
    out.resize(static_cast<std::size_t>(next - out.data()));
    return out;
}

std::string decoded(std::string_view escaped) {
    std::string buffer;
    return std::string(escaped.find('\\') == std::string_view::npos
                           ? escaped
                           : json::unescape(escaped, buffer).text);
}

std::string text_of(std::string_view json) {
    return json.starts_with('"') ? decoded(json.substr(1, json.size() - 2)) : "";
}

Result<void> read_json(std::string_view json, Ref value, const ReadOptions& options) {
    const auto without_position = [](const Error& problem) {
        return Error(problem.code(), problem.cause(), problem.path());
    };
    std::vector<Error> warnings;
    ReadOptions listing = options;
    listing.warnings = &warnings;
    const Result<void> read = reflgen::json::read_into(json, value, listing);
    for (const Error& warning : warnings) {
        deliver_warning(options, without_position(warning));
    }
    return read ? read : without_position(read.error());
}

Result<std::string> json_of_tree(const Value& tree) {
    return reflgen::json::write(tree, {.max_depth = unlimited, .max_bytes = unlimited});
}

Value tree_of(std::string_view json) {
    return reflgen::json::read<Value>(json, {.max_depth = unlimited, .max_bytes = unlimited})
        .value_or(Value());
}

void Builder::add(std::string_view key, std::string_view value) {
    if (value.empty()) {
        return;
    }
    m_text += is_empty() ? "" : ",";
    if (is_object(m_text)) {
        m_text.append(1, '"').append(key).append("\":");
    }
    m_text += value;
}

} // namespace reflgen::detail::edit
