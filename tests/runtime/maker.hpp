#pragma once

#include "support/json_checks.hpp"
#include "types/values.hpp"

#include <algorithm>
#include <cmath>
#include <random>

namespace support {

/// Random values from a seed.
class Maker {
public:
    explicit Maker(unsigned seed) : m_random(seed) {}

    std::size_t below(std::size_t bound) { return static_cast<std::size_t>(m_random() % bound); }

    game::Tree tree(int depth) {
        game::Tree made;
        made.a_name_that_is_longer_than_sixteen_bytes = text();
        if (below(2) == 0) {
            made.position = {real<float>(), real<float>(), real<float>()};
        }
        if (below(2) == 0) {
            made.tags = list([&] { return text(); });
        }
        made.grid = list([&] { return list([&] { return scalars(); }); });
        if (depth > 0) {
            made.children = list([&] { return tree(depth - 1); });
        }
        return made;
    }

private:
    template <class T> T whole() {
        const std::uint64_t bits = m_random() >> below(64);
        return static_cast<T>(below(2) == 0 ? bits : 0 - bits);
    }

    template <class T> T real() {
        return std::ldexp(static_cast<T>(whole<std::int64_t>()),
                          static_cast<int>(below(120)) - 100);
    }

    std::string text() {
        static const Texts pieces{"a",  "plain words",        "\"", "\\", "//", "/*",
                                  "\n", std::string(1, '\0'), "é",  "🚀", "}"};
        std::string made;
        for (std::size_t count = below(8); count > 0; --count) {
            made += pieces[below(pieces.size())];
        }
        return made;
    }

    template <class Make> std::vector<std::invoke_result_t<Make>> list(Make make) {
        std::vector<std::invoke_result_t<Make>> made(below(3));
        std::ranges::generate(made, make);
        return made;
    }

    game::Scalars scalars() {
        return {below(2) == 0,
                whole<char>(),
                whole<std::int8_t>(),
                whole<std::uint8_t>(),
                whole<std::int16_t>(),
                whole<std::uint16_t>(),
                whole<std::int32_t>(),
                whole<std::uint32_t>(),
                whole<long long>(),
                whole<unsigned long long>(),
                whole<char32_t>(),
                real<float>(),
                real<double>(),
                whole<game::Layer>(),
                game::High,
                whole<game::Weapon>()};
    }

    std::mt19937_64 m_random;
};

} // namespace support
