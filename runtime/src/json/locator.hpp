#pragma once

#include "base/text_file.hpp"
#include "json/text_scan.hpp"

#include <reflgen/error.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace reflgen::detail::json {

/// Works out line, column and field path from an offset, by walking the text. So a read keeps no
/// path, and only one that has something to report pays for it.
class Locator {
public:
    /// `skipped` is the size of a byte-order mark before the text.
    Locator(std::string_view text, std::string file, std::size_t skipped)
        : m_text(text), m_lines(text, std::move(file), skipped) {}

    /// Give it problems in the order of their offsets: together they then cost one pass.
    Error locate(const Problem& problem);

private:
    /// An array or an object that is open.
    struct Level {
        bool is_array;
        std::size_t index = 0;
        /// The current member's, as it stands in the text.
        std::optional<std::string_view> key{};
        bool expects_key = true;
    };

    void follow_path(std::size_t offset);
    /// Returns the offset after it.
    std::size_t pass_string(std::size_t start);
    [[nodiscard]] std::string path() const;

    std::string_view m_text;
    LineCounter m_lines;
    std::size_t m_followed = 0;
    std::vector<Level> m_levels;
};

} // namespace reflgen::detail::json
