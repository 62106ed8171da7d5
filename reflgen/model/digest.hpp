#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <string_view>

namespace reflgen::model {

/// A quick hash of a series of things, for caches. It differs between builds of this program.
class Digest {
public:
    template <std::integral Number> Digest& add(Number number) {
        m_value = (m_value ^ static_cast<std::uint64_t>(number)) * 0x9E3779B97F4A7C15;
        m_value ^= m_value >> 29U;
        return *this;
    }

    Digest& add(std::string_view text) { return add(std::hash<std::string_view>{}(text)); }

    Digest& add_each(const auto& texts) {
        for (const auto& text : texts) {
            add(text);
        }
        return add(texts.size());
    }

    [[nodiscard]] std::uint64_t value() const { return m_value; }

private:
    std::uint64_t m_value = 0xCBF29CE484222325;
};

inline std::uint64_t digest_of(std::string_view bytes) { return Digest().add(bytes).value(); }

} // namespace reflgen::model
