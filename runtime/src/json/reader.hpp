#pragma once

#include "codec/source.hpp"
#include "json/plan.hpp"
#include "json/read_sharing.hpp"
#include "json/text_block.hpp"
#include "json/text_scan.hpp"
#include "json/token_index.hpp"

#include <reflgen/options.hpp>
#include <reflgen/result.hpp>

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace reflgen::detail::json {

/// Whether a number, true, false or null may stand right before this byte.
inline bool ends_word(char byte) {
    static constexpr auto table = [] {
        std::array<bool, 256> ends{};
        for (const char end : std::string_view(" \t\r\n,:[]{}")) {
            ends[static_cast<unsigned char>(end)] = true;
        }
        return ends;
    }();
    return table[static_cast<unsigned char>(byte)];
}

/// What a type's name has meant to one kind of pointer.
struct KnownPointee {
    const TypeInfo* pointer;
    std::string_view name;
    const TypeInfo* object;
    ReadFunction read;
    /// See pointee_offset.
    std::size_t offset;
};

/// JSON text as a Source.
///
/// Readers check no bounds. The last token is either a closing bracket or followed by a NUL, which
/// stops any scan of a value. The token after it looks like a byte that nothing accepts there.
///
/// Comments cost nothing until one is met. The text is then copied, its comments are blanked, and
/// it is scanned again. The tokens before the first comment stay as they were, so the read goes on.
class Reader : public ReadState {
public:
    using Cursor = Token;

    Reader(std::string_view text, const ReadOptions& options)
        : ReadState(options, options.max_depth), m_text(text.data()), m_size(text.size()) {}

    void read_all(const TypeInfo& type, void* value);
    /// Checks the whole text, and reads nothing.
    bool is_well_formed();

    // What a Source has. Those that look ahead leave most mistakes for the read to report.

    static bool is_bytes(Token /*at*/) { return false; }
    bool is_null(Token at) { return peek(at) == 'n' && word(at) == "null"; }
    bool is_array(Token at) { return peek(at) == '['; }
    bool is_object(Token at) { return peek(at) == '{'; }
    std::optional<bool> boolean(Token at);
    std::string_view number(Token at);

    [[gnu::always_inline]] std::optional<std::string_view> text(Token at) {
        return peek(at) == '"' ? string(at) : std::nullopt;
    }

    std::optional<std::string_view> number_name(Token at) { return text(at); }
    std::string_view first_key(Token at) { return is_object(at) ? text(at + 1).value_or("") : ""; }

    template <class Matches> Token find_key(Token at, Matches matches) {
        for (++at; peek(at) == '"' && peek(at + 1) == ':'; ++at) {
            if (matches(string(at).value_or(""))) {
                return at + 2;
            }
            at = look_past(at + 2);
            if (peek(at) != ',') {
                break;
            }
        }
        return nullptr;
    }

    template <class Visit> Token elements(Token at, Visit&& visit) {
        at = open(at, '[');
        for (std::size_t index = 0; at != nullptr && peek(at) != ']'; ++index) {
            at = visit(at, index);
            at = at != nullptr ? next(at, ']') : nullptr;
        }
        return at != nullptr ? close(at) : nullptr;
    }

    template <class Visit> Token members(Token at, Visit&& visit) {
        return members_from(open(at, '{'), visit);
    }

    /// From a key or the closing bracket. Takes null too.
    template <class Visit> Token members_from(Token at, Visit& visit) {
        while (at != nullptr && peek(at) != '}') {
            const std::optional<std::string_view> name = key(at);
            at = name ? visit(*name, place_of(at), at + 2) : nullptr;
            at = at != nullptr ? next(at, '}') : nullptr;
        }
        return at != nullptr ? close(at) : nullptr;
    }

    static Token past(Token at) { return at + 1; }
    /// By counting brackets alone.
    Token look_past(Token at);
    Token skip(Token at) { return read_tree(at, nullptr, true); }
    Token tree(Token at, Value& value) { return read_tree(at, &value, true); }
    Token whole_tree(Token at, Value& value) { return read_tree(at, &value, false); }

    auto decoder(const TypeInfo& type) {
        return [this, &type, read = plan_for(type).read](Token at, void* value) {
            return read(*this, at, type, value);
        };
    }

    static Value* own_tree(Token /*at*/) { return nullptr; }
    static Shared outside_object(Token /*at*/) { return {}; }
    static bool replaces_extra() { return false; }
    [[nodiscard]] bool is_root(Token at) const { return at == m_begin; }
    SharedObjects& objects() {
        return m_objects != nullptr ? *m_objects : *(m_objects = &m_sharing.emplace(*this));
    }
    [[nodiscard]] Place place_of(Token at) const { return is_end(at) ? m_size : *at; }
    /// "expected ..., found ..."
    Token fail_expecting(Token at, std::string_view expected);

    // The tokens.

    /// A token's text. It may be a comment, so what does not match must go on to peek.
    [[nodiscard]] const char* raw(Token at) const { return m_text + *at; }
    [[nodiscard]] std::size_t bytes_from(Token at) const { return m_size - *at; }
    [[nodiscard]] const char* limit() const { return m_text + m_size; }
    [[nodiscard]] bool is_end(Token at) const { return at >= m_end; }

    /// A token's first byte.
    [[gnu::always_inline]] char peek(Token at) {
        const char byte = *raw(at);
        return byte != '/' ? byte : peek_past_comments(at);
    }

    /// A token that is not a string: up to the next space or punctuation.
    std::string_view word(Token at);

    /// What stands between a string token's quotes.
    [[nodiscard]] std::string_view escaped_string(Token at) const {
        const char* end = raw(at + 1);
        while (*--end != '"') {
        }
        return {raw(at) + 1, end};
    }

    /// A string token, decoded. It is valid until the next call. Empty after an error.
    [[gnu::always_inline]] std::optional<std::string_view> string(Token at) {
        const std::string_view escaped = escaped_string(at);
        return has_backslash(escaped) ? decode(at, escaped) : escaped;
    }

    [[nodiscard]] bool can_open(Token at, char bracket) const {
        return *raw(at) == bracket && m_depth_left > 0;
    }

    /// Passes the opening bracket of an array or object, one level deeper.
    [[gnu::always_inline]] Token open(Token at, char bracket) {
        if (!can_open(at, bracket)) [[unlikely]] {
            return open_slowly(at, bracket);
        }
        --m_depth_left;
        return at + 1;
    }

    /// Passes the closing bracket that peek has shown.
    Token close(Token at) {
        ++m_depth_left;
        return at + 1;
    }

    /// Passes the comma after an element, or stays at the closing bracket.
    [[gnu::always_inline]] Token next(Token at, char closing) {
        const char byte = peek(at);
        if (byte == ',') {
            return at + 1;
        }
        return byte == closing ? at
                               : fail_expecting(at, closing == '}' ? "',' or '}'" : "',' or ']'");
    }

    /// Decodes a key and checks its colon. Its value is two tokens on.
    std::optional<std::string_view> key(Token at);

    /// All tokens, once the comments are gone. None after an error.
    std::span<const std::uint32_t> all_tokens() {
        return drop_comments() ? std::span(m_begin, m_end) : std::span<const std::uint32_t>();
    }

    /// The last pointee that had this hash, or one like it.
    KnownPointee& known_pointee(std::uint64_t hash) {
        auto& known = m_pointees ? *m_pointees : m_pointees.emplace();
        return known[hash % known.size()];
    }

private:
    /// With no `value` it only checks. See content_of_free_wrapper.
    Token read_tree(Token at, Value* value, bool has_free_wrappers);
    Token read_scalar(Token at, Value* value);
    std::optional<std::string_view> decode(Token at, std::string_view escaped);
    char peek_past_comments(Token at);
    void check_memory();
    bool scan_in_place();
    bool drop_comments();
    Token open_slowly(Token at, char bracket);
    Token count_past(Token at);
    std::string describe(Token at);

    const char* m_text;
    std::size_t m_size;
    Token m_begin = nullptr;
    Token m_end = nullptr;
    TokenIndex m_index;
    /// The text without its comments, once that was needed.
    std::optional<std::string> m_copy;
    std::string m_decoded;

    /// For each opening bracket, how many tokens on it closes. Made only once look_past has gone
    /// over the document several times, to keep the read linear.
    std::vector<std::uint32_t> m_spans;
    std::size_t m_tokens_looked_past = 0;

    std::optional<std::array<KnownPointee, 32>> m_pointees;
    std::optional<ReadSharing> m_sharing;
};

} // namespace reflgen::detail::json
