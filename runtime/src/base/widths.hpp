#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

namespace reflgen::detail {

/// A type's name in which all integers are alike, and both floats. A `long` is an i64 on one
/// platform and an i32 on another, and is the same alternative of a variant on both.
inline std::string without_widths(std::string_view name) {
    constexpr std::array<std::string_view, 10> numbers{"i8",  "i16", "i32", "i64", "u8",
                                                       "u16", "u32", "u64", "f32", "f64"};
    std::string general;
    while (!name.empty()) {
        const std::string_view word =
            name.substr(0, std::max<std::size_t>(name.find_first_of("<,>"), 1));
        if (std::ranges::find(numbers, word) == numbers.end()) {
            general += word;
        } else {
            general += word.starts_with('f') ? "(float)" : "(integer)";
        }
        name.remove_prefix(word.size());
    }
    return general;
}

} // namespace reflgen::detail
