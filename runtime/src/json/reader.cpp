#include "json/reader.hpp"

#include "base/messages.hpp"
#include "json/strings.hpp"

#include <algorithm>

namespace reflgen::detail::json {
namespace {

bool opens(char byte) { return byte == '{' || byte == '['; }
bool closes(char byte) { return byte == '}' || byte == ']'; }

bool may_hold_comment(std::string_view text) {
    return text.find("//") != std::string_view::npos || text.find("/*") != std::string_view::npos;
}

} // namespace

void Reader::read_all(const TypeInfo& type, void* value) {
    const bool is_scanned = scan_in_place() || (!m_problems.error() && drop_comments());
    const Token after = is_scanned ? decoder(type)(m_begin, value) : nullptr;
    if (after != nullptr) {
        peek(after);
        if (!is_end(after)) {
            fail(*this, place_of(after), ErrorCode::Syntax,
                 "expected the end of the text, found " + describe(after));
        }
    }
    if (m_sharing) {
        m_sharing->finish(*this, type, value);
    }
}

bool Reader::is_well_formed() {
    const Token after =
        scan_in_place() || (!m_problems.error() && drop_comments()) ? skip(m_begin) : nullptr;
    if (after != nullptr) {
        peek(after);
    }
    return after != nullptr && is_end(after) && !m_problems.error();
}

void Reader::check_memory() {
    if (m_index.is_out_of_memory()) {
        m_problems.fail({0, ErrorCode::Limit, "there is not enough memory to read the document"});
    }
}

bool Reader::scan_in_place() {
    // simdjson's portable kernel reads a byte past a text that ends inside a character.
    if (m_size > 0 && static_cast<unsigned char>(m_text[m_size - 1]) >= 0x80) {
        return false;
    }
    const std::span<std::uint32_t> tokens = m_index.scan({m_text, m_size});
    check_memory();
    if (tokens.empty() || !opens(m_text[tokens.front()]) || !closes(m_text[tokens.back()])) {
        return false;
    }
    m_begin = tokens.data();
    m_end = m_begin + tokens.size();
    // The caller's text cannot be read past its end, and no value is followed by an opening
    // bracket.
    *(tokens.data() + tokens.size()) = tokens.front();
    return true;
}

bool Reader::drop_comments() {
    if (m_copy) {
        return !m_problems.error();
    }
    std::string& copy = m_copy.emplace(m_text, m_size);
    if (std::optional<Problem> unclosed = blank_comments(copy)) {
        m_problems.fail(std::move(*unclosed));
        return false;
    }
    const std::span<const std::uint32_t> tokens =
        m_begin != nullptr ? m_index.scan_again(copy) : m_index.scan(copy);
    check_memory();
    if (tokens.empty()) {
        m_problems.fail(diagnose_text(copy));
        return false;
    }
    m_text = copy.c_str();
    m_begin = tokens.data();
    m_end = m_begin + tokens.size();
    return true;
}

char Reader::peek_past_comments(Token at) { return drop_comments() ? *raw(at) : '\0'; }

std::string_view Reader::word(Token at) {
    const auto up_to_end = [&] {
        const std::string_view rest(raw(at), bytes_from(at));
        return std::string_view(rest.begin(), std::ranges::find_if(rest, ends_word));
    };
    const std::string_view text = up_to_end();
    if (std::ranges::find(text, '/') == text.end()) {
        return text;
    }
    return drop_comments() ? up_to_end() : std::string_view();
}

std::optional<std::string_view> Reader::decode(Token at, std::string_view escaped) {
    const Unescaped decoded = unescape(escaped, m_decoded);
    if (!decoded.rest.empty()) {
        m_problems.fail({*at + 1 + escaped.size() - decoded.rest.size(), ErrorCode::Syntax,
                         bad_escape_cause(decoded.rest)});
        return std::nullopt;
    }
    return decoded.text;
}

std::optional<std::string_view> Reader::key(Token at) {
    if (peek(at) != '"') {
        fail_expecting(at, "a key in double quotes");
        return std::nullopt;
    }
    if (peek(at + 1) != ':') {
        fail_expecting(at + 1, "':'");
        return std::nullopt;
    }
    return string(at);
}

Token Reader::open_slowly(Token at, char bracket) {
    if (peek(at) != bracket) {
        return fail_expecting(at, bracket == '{' ? "an object" : "an array");
    }
    return m_depth_left > 0
               ? open(at, bracket)
               : fail(*this, place_of(at), ErrorCode::Limit, too_deep(m_options.max_depth));
}

Token Reader::look_past(Token at) {
    if (peek(at) == '\0' || is_end(at)) {
        return at;
    }
    const auto count = static_cast<std::size_t>(m_end - m_begin);
    if (m_tokens_looked_past > 4 * count && m_spans.empty() && drop_comments()) {
        m_spans.resize(static_cast<std::size_t>(m_end - m_begin));
        std::vector<Token> unclosed;
        for (Token token = m_begin; token != m_end; ++token) {
            if (opens(*raw(token))) {
                unclosed.push_back(token);
            } else if (closes(*raw(token)) && !unclosed.empty()) {
                m_spans[static_cast<std::size_t>(unclosed.back() - m_begin)] =
                    static_cast<std::uint32_t>(token - unclosed.back());
                unclosed.pop_back();
            }
        }
    }
    if (!m_spans.empty()) {
        return at + m_spans[static_cast<std::size_t>(at - m_begin)] + 1;
    }
    const Token after = m_problems.error() ? at : count_past(at);
    // Brackets inside a comment would have been counted.
    if (!m_copy && may_hold_comment({raw(at), is_end(after) ? bytes_from(at) : *after - *at})) {
        return drop_comments() ? count_past(at) : at;
    }
    return after;
}

Token Reader::count_past(Token at) {
    const Token first = at;
    std::ptrdiff_t depth = 0;
    do {
        const char byte = *raw(at++);
        depth += static_cast<int>(opens(byte)) - static_cast<int>(closes(byte));
    } while (depth > 0 && at != m_end);
    m_tokens_looked_past += static_cast<std::size_t>(at - first);
    return at;
}

std::string Reader::describe(Token at) {
    const char byte = peek(at);
    if (is_end(at)) {
        return "the end of the text";
    }
    if (byte == '"') {
        return "a string";
    }
    if (opens(byte)) {
        return byte == '{' ? "an object" : "an array";
    }
    const std::string_view text = word(at);
    if (text == "true" || text == "false" || text == "null") {
        return std::string(text);
    }
    if (is_number_literal(text)) {
        return "a number";
    }
    if (byte == '\'') {
        return excerpt(text) + "; JSON's strings take double quotes";
    }
    return '\'' + excerpt(text.empty() ? std::string_view(&byte, 1) : text) + '\'';
}

Token Reader::fail_expecting(Token at, std::string_view expected) {
    if (m_problems.error()) {
        return nullptr;
    }
    if (expected == "a number" && peek(at) != '"' && parse_non_finite<double>(word(at))) {
        return fail(*this, place_of(at), ErrorCode::Syntax,
                    "JSON has no such number; write it as the string " + in_quotes(word(at)));
    }
    const std::string found = describe(at);
    // Punctuation is named in quotes, and a key is no value.
    const bool wants_value = !expected.starts_with('\'') && !expected.starts_with("a key");
    const bool is_value = !is_end(at) && !found.starts_with('\'');
    return fail(*this, place_of(at),
                wants_value && is_value ? ErrorCode::WrongType : ErrorCode::Syntax,
                "expected " + std::string(expected) + ", found " + found);
}

} // namespace reflgen::detail::json
