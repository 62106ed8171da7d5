// What goes wrong with text as people save it, in any text format.
#pragma once

#include <reflgen/error.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace reflgen::detail {

/// Gives offsets their lines and columns. Asked in order, all together cost one pass.
class LineCounter {
public:
    /// `skipped` is the size of a byte-order mark before the text.
    LineCounter(std::string_view text, std::string file, std::size_t skipped)
        : m_text(text), m_position{std::move(file), 1, 1, 0}, m_skipped(skipped) {}

    Position position_of(std::size_t offset);

private:
    std::string_view m_text;
    Position m_position;
    std::size_t m_skipped;
};

/// For a text that has failed to load, if it is binary, UTF-16 or UTF-32.
std::optional<Error> wrong_kind_of_file(std::string_view text, const std::string& file,
                                        std::string_view format);

std::string is_not_utf8_at(std::string_view text, std::size_t offset);

/// What to add to the cause of a syntax error at this offset, if a character there only looks
/// right.
std::string_view look_alike_hint(std::string_view text, std::size_t offset);

} // namespace reflgen::detail
