#pragma once

#include <reflgen/detail/trait_templates.hpp>

#include <string>
#include <string_view>

namespace reflgen {

template <class CharTraits, class Allocator>
struct StringTraits<std::basic_string<char, CharTraits, Allocator>> {
    using String = std::basic_string<char, CharTraits, Allocator>;

    static std::string_view view(const String& string) { return {string.data(), string.size()}; }
    static void assign(String& string, std::string_view text) {
        string.assign(text.data(), text.size());
    }
};

} // namespace reflgen
