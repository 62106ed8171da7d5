// Data that is unlike the clip and the level. A seed gives the same values on every platform.
#pragma once

#include "core/vector.hpp"
#include "documents/documents.hpp"

#include <reflgen/annotations.hpp>

#include <cstdint>
#include <map>
#include <string>
#include <unordered_map>
#include <vector>

namespace bench {

STRUCT(Book) {
    std::vector<std::string> m_pages;

    bool operator==(const Book&) const = default;
};

STRUCT(SortedCounts) {
    std::map<std::int32_t, std::int32_t> m_counts;

    bool operator==(const SortedCounts&) const = default;
};

STRUCT(HashedCounts) {
    std::unordered_map<std::uint32_t, std::int64_t> m_counts;

    bool operator==(const HashedCounts&) const = default;
};

STRUCT(Move) {
    std::uint32_t m_entity = 0;
    std::string m_action;
    sandbox::Vector3 m_position;
    std::int32_t m_hp = 0;
    bool m_alive = false;

    bool operator==(const Move& other) const;
};

/// 200 strings of 1 to 8 kB. One word in ten is not ASCII, and one in ten is followed by an escape.
Book make_book(std::uint32_t seed);

/// 1,500 lines of such text, of 20 to 200 bytes.
documents::Dialogue make_dialogue(std::uint32_t seed);

/// 20,000 entries, with values of every length and both signs.
SortedCounts make_sorted_counts(std::uint32_t seed);
HashedCounts make_hashed_counts(std::uint32_t seed);

/// 1,000 that differ, so that the processor cannot learn one. Each is about 100 bytes as JSON.
std::vector<Move> make_moves(std::uint32_t seed);

} // namespace bench
