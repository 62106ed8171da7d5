// How a text format changes a file in place, and so keeps its comments. See docs/formats.md.
#pragma once

#include <reflgen/detail/config.hpp>
#include <reflgen/value.hpp>

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace reflgen::formats {

/// What becomes of one value of a document.
struct REFLGEN_DETAIL_API Edit {
    enum class Kind { Keep, Replace, ChangeParts };

    static constexpr std::size_t added = ~std::size_t{0};

    Kind kind = Kind::Keep;
    /// The new value. A format that cannot change the parts may write this instead.
    std::string_view json{};
    /// Its place among the old parts of its parent, in the order that `parse` gives them.
    std::size_t source = added;
    /// Of a member, as a JSON string without its quotes.
    std::string_view json_key{};
    bool is_renamed = false;
    /// For ChangeParts: how many there were, and those that there will be, in order.
    std::size_t old_size = 0;
    std::vector<Edit> parts{};

    [[nodiscard]] Value value() const;
    [[nodiscard]] std::string key() const;
};

/// Where a value is to stand.
struct Surroundings {
    /// That of its line.
    std::string_view indentation;
    bool is_on_one_line = false;
    /// Whether a space follows a comma.
    bool has_spaces = true;
};

/// A format's way with arrays and objects that have brackets and commas.
struct Brackets {
    /// Between a key and its value, as in ": ".
    std::string_view assignment;
    /// Begins a comment that runs to the end of its line.
    std::string_view comment;
    /// One level of indentation, or nothing if an empty container is to be filled on its line.
    std::string_view step;
    std::function<std::string(const Edit&)> print_key;
    /// Takes the old value's text too, which is empty if there was none.
    std::function<std::string(const Edit&, std::string_view, const Surroundings&)> print_value;
};

/// The new text of a value. `mask` is its old text with spaces for comments and letters for
/// strings.
REFLGEN_DETAIL_API std::string edit_value(std::string_view text, std::string_view mask,
                                          const Edit& edit, const Brackets& syntax,
                                          const Surroundings& around);

} // namespace reflgen::formats
