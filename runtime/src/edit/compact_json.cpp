#include "edit/compact_json.hpp"

#include "base/warnings.hpp"
#include "json/strings.hpp"
#include "json/text_scan.hpp"

#include <reflgen/json.hpp>

#include <algorithm>
#include <limits>

namespace reflgen::detail::edit {
namespace {

/// These texts have passed the limits of a read or of a write already.
constexpr std::size_t unlimited = std::numeric_limits<std::uint32_t>::max();

/// Takes the offset of a string's first quote, and returns that of its last.
std::size_t closing_quote(std::string_view json, std::size_t at) {
    while (json[++at] != '"') {
        at += json[at] == '\\' ? 1U : 0U;
    }
    return at;
}

} // namespace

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
        for (int depth = 0;; ++at) {
            const char byte = json[at];
            if (byte == '"') {
                at = closing_quote(json, at);
            } else if (byte == '{' || byte == '[') {
                ++depth;
            } else if (byte == '}' || byte == ']' || byte == ',') {
                if (depth == 0) {
                    break;
                }
                depth -= byte != ',' ? 1 : 0;
            }
        }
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
