// Just enough of a lexer to read a file's directives and declarations without the preprocessor.
#pragma once

#include <string_view>
#include <vector>

namespace reflgen::source {

/// Views into the text that they came from.
using Tokens = std::vector<std::string_view>;

/// Words, literals and single signs, without comments. A whole directive is one token.
Tokens tokens_of(std::string_view text);
Tokens tokens_and_comments_of(std::string_view text);

inline bool is_directive(std::string_view token) { return token.starts_with('#'); }

struct Directive {
    explicit Directive(std::string_view token);

    /// The name between the quotes or angle brackets that begin at this operand, with the opening
    /// sign. Empty if there is none.
    [[nodiscard]] std::string_view header_name(std::size_t operand) const;
    /// The name of the macro, for a #define. Otherwise empty.
    [[nodiscard]] std::string_view defined_macro() const;

    std::string_view keyword;
    Tokens operands;
};

/// CLASS, STRUCT or META, with or without REFLGEN_ before it.
bool is_annotation_macro(std::string_view name);

} // namespace reflgen::source
