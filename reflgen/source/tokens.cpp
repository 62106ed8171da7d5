#include "source/tokens.hpp"

#include "base/utf8.hpp"
#include "model/string_literal.hpp"
#include "model/text.hpp"

namespace reflgen::source {
namespace {

std::size_t end_of(std::string_view closing, std::string_view text, std::size_t from) {
    return std::min(text.find(closing, from), text.size() - closing.size()) + closing.size();
}

/// At the first line break that no backslash joins.
std::size_t end_of_line(std::string_view text, std::size_t at) {
    for (; at < text.size() && text[at] != '\n'; ++at) {
        if (text[at] == '\\' && text.substr(at + 1).starts_with("\r\n")) {
            at += 2;
        } else if (text[at] == '\\' && text.substr(at + 1).starts_with('\n')) {
            ++at;
        }
    }
    return at;
}

/// Of the token or the comment that starts at `at`.
std::size_t end_of_token(std::string_view text, std::size_t at) {
    const std::string_view rest = text.substr(at);
    if (rest.starts_with("//")) {
        return end_of_line(text, at);
    }
    if (rest.starts_with("/*")) {
        return end_of("*/", text, at + 2);
    }
    if (model::is_identifier_byte(rest[0])) {
        const bool is_number = !model::is_identifier(rest.substr(0, 1));
        const auto goes_on = [&](char byte) {
            return model::is_identifier_byte(byte) || (is_number && byte == '\'');
        };
        return at +
               static_cast<std::size_t>(std::ranges::find_if_not(rest, goes_on) - rest.begin());
    }
    const std::size_t end = model::skip_literal_or_byte(text, at);
    // A lone quote, as in the text of an #error, reaches no further than its line.
    const bool is_raw = rest[0] == '"' && at > 0 && text[at - 1] == 'R';
    return is_raw || end == at + 1 ? end : std::min(end, end_of_line(text, at));
}

std::size_t end_of_directive(std::string_view text, std::size_t at) {
    for (std::size_t end = 0; at != end; end = end_of_line(text, at)) {
        // A comment in it may run over more lines.
        for (end = end_of_line(text, at); at < end;) {
            at = end_of_token(text, at);
        }
    }
    return at;
}

Tokens split(std::string_view text, bool joins_directives) {
    text.remove_prefix(detail::bom_size(text));
    Tokens tokens;
    for (std::size_t at = 0; (at = text.find_first_not_of(" \t\r\n\f\v\\", at)) < text.size();) {
        const bool is_whole_line = joins_directives && text[at] == '#';
        const std::size_t end =
            is_whole_line ? end_of_directive(text, at + 1) : end_of_token(text, at);
        tokens.push_back(text.substr(at, end - at));
        at = end;
    }
    return tokens;
}

Tokens without_comments(Tokens tokens) {
    std::erase_if(tokens,
                  [](auto token) { return token.starts_with("//") || token.starts_with("/*"); });
    return tokens;
}

} // namespace

Tokens tokens_and_comments_of(std::string_view text) { return split(text, true); }

Tokens tokens_of(std::string_view text) { return without_comments(split(text, true)); }

Directive::Directive(std::string_view token)
    : operands(without_comments(split(token.substr(1), false))) {
    if (!operands.empty()) {
        keyword = operands.front();
        operands.erase(operands.begin());
    }
}

std::string_view Directive::header_name(std::size_t operand) const {
    if (operand >= operands.size()) {
        return {};
    }
    const std::string_view rest(std::to_address(operands[operand].begin()),
                                std::to_address(operands.back().end()));
    const std::size_t close = rest.find(rest[0] == '<' ? '>' : '"', 1);
    return (rest[0] == '<' || rest[0] == '"') && close != std::string_view::npos
               ? rest.substr(0, close)
               : "";
}

std::string_view Directive::defined_macro() const {
    return keyword == "define" && !operands.empty() ? operands[0] : "";
}

bool is_annotation_macro(std::string_view name) {
    constexpr std::string_view prefix = "REFLGEN_";
    name.remove_prefix(name.starts_with(prefix) ? prefix.size() : 0);
    return name == "CLASS" || name == "STRUCT" || name == "META";
}

} // namespace reflgen::source
