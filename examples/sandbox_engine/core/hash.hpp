#pragma once

#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace sandbox {

/// FNV-1a. Unlike std::hash, it is the same on every machine and in every release.
inline std::uint64_t stable_hash(std::initializer_list<std::string_view> texts) {
    constexpr std::uint64_t prime = 0x100000001B3U;
    std::uint64_t hash = 0xCBF29CE484222325U;
    for (const std::string_view text : texts) {
        for (const char byte : text) {
            hash = (hash ^ static_cast<unsigned char>(byte)) * prime;
        }
        hash *= prime;
    }
    return hash;
}

} // namespace sandbox
