#pragma once

#include <reflgen/traits.hpp>

#include <string>
#include <string_view>

namespace reflgen::detail {

/// Takes UTF-16 or UTF-32, or a mix of them.
REFLGEN_DETAIL_API Result<std::string> to_utf8(std::u32string_view units);
/// Gives UTF-16 if `splits`, and else UTF-32.
REFLGEN_DETAIL_API Result<std::u32string> from_utf8(std::string_view text, bool splits);

template <class Unit, class CharTraits, class Allocator>
    requires OneOf<Unit, char8_t, char16_t, char32_t, wchar_t>
struct StandardAdapter<std::basic_string<Unit, CharTraits, Allocator>> {
    using String = std::basic_string<Unit, CharTraits, Allocator>;
    using Saved = std::string;

    static Result<std::string> save(const String& string) {
        if constexpr (sizeof(Unit) == 1) {
            return std::string(string.begin(), string.end());
        } else {
            return to_utf8(std::u32string(string.begin(), string.end()));
        }
    }

    static Result<void> load(String& string, const std::string& text) {
        if constexpr (sizeof(Unit) == 1) {
            string.assign(text.begin(), text.end());
            return {};
        } else {
            return from_utf8(text, sizeof(Unit) == 2).transform([&](const std::u32string& units) {
                string.assign(units.begin(), units.end());
            });
        }
    }
};

} // namespace reflgen::detail
