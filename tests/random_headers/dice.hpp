#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <random>

namespace support {

/// Rolls alike with every standard library, which the standard distributions do not.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : m_engine(seed) {}

    std::uint64_t bits() { return m_engine(); }
    std::size_t below(std::size_t bound) { return static_cast<std::size_t>(bits() % bound); }
    bool one_in(std::size_t count) { return below(count) == 0; }

    template <class Range> auto pick(const Range& range) {
        return std::data(range)[below(std::size(range))];
    }
    const char* word(std::initializer_list<const char*> words) { return pick(words); }

private:
    std::mt19937_64 m_engine;
};

} // namespace support
