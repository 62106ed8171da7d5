#pragma once

#include <reflgen/traits.hpp>

#include <filesystem>
#include <string>

namespace reflgen {

template <> struct AdapterTraits<std::filesystem::path> {
    using Saved = std::string;

    // With slashes on every system, so that files are portable.
    static std::string save(const std::filesystem::path& path) {
#ifdef _WIN32
        const std::u8string text = path.generic_u8string();
        return {text.begin(), text.end()};
#else
        return path.native();
#endif
    }

    static void load(std::filesystem::path& path, const std::string& text) {
#ifdef _WIN32
        path = std::u8string(text.begin(), text.end());
#else
        path = text;
#endif
    }

    static std::string standard_name(const std::string& /*saved*/) { return "path"; }
};

} // namespace reflgen
