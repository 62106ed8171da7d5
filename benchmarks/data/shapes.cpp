#include "data/shapes.hpp"

#include "data/dice.hpp"

#include <array>
#include <tuple>

namespace bench {
namespace {

constexpr std::size_t map_size = 20'000;

const char* one_of(Dice& dice, const auto& words) { return words.at(dice.below(words.size())); }

std::string make_text(Dice& dice, std::size_t size) {
    constexpr std::array plain{"the",  "gate", "opens", "at",   "midnight,", "and",
                               "none", "who",  "enter", "will", "remember.", "a"};
    // Of two, three and four bytes a character.
    constexpr std::array foreign{"café", "Straße", "ворота", "真夜中", "—", "🗝"};
    constexpr std::array escaped{"\n", "\n", "\r\n", "\t", "\"", "\"", "\\", "\x1b"};
    std::string page;
    while (page.size() < size) {
        page += dice.below(10) == 0 ? one_of(dice, foreign) : one_of(dice, plain);
        page += dice.below(10) == 0 ? one_of(dice, escaped) : " ";
    }
    return page;
}

/// Each number of bits up to `most_bits` is as likely.
std::int64_t make_integer(Dice& dice, std::uint32_t most_bits) {
    const std::int64_t high = dice.below(1U << 31U);
    const std::int64_t bits = high << 31U | dice.below(1U << 31U);
    const std::int64_t size = bits >> (61 - dice.below(most_bits));
    return dice.below(4) == 0 ? -size : size;
}

} // namespace

bool Move::operator==(const Move& other) const {
    const auto parts = [](const Move& move) {
        return std::tie(move.m_entity, move.m_action, move.m_position.x, move.m_position.y,
                        move.m_position.z, move.m_hp, move.m_alive);
    };
    return parts(*this) == parts(other);
}

Book make_book(std::uint32_t seed) {
    Dice dice(seed);
    Book book;
    while (book.m_pages.size() < 200) {
        book.m_pages.push_back(make_text(dice, 1000 + dice.below(7000)));
    }
    return book;
}

documents::Dialogue make_dialogue(std::uint32_t seed) {
    constexpr std::array speakers{"Ada", "the guard", "Zoë", "a voice behind the gate"};
    Dice dice(seed);
    documents::Dialogue made;
    while (made.lines.size() < 1500) {
        made.lines.push_back({static_cast<std::uint64_t>(make_integer(dice, 62)) >> 4U,
                              one_of(dice, speakers), make_text(dice, 20 + dice.below(180)),
                              make_text(dice, 20 + dice.below(180)), dice.below(2) == 0,
                              dice.below(8) != 0, std::vector<std::uint32_t>(dice.below(4))});
        for (std::uint32_t& reply : made.lines.back().replies) {
            reply = dice.below(1500);
        }
    }
    return made;
}

SortedCounts make_sorted_counts(std::uint32_t seed) {
    Dice dice(seed);
    SortedCounts made;
    while (made.m_counts.size() < map_size) {
        const auto key = static_cast<std::int32_t>(dice.below(2'000'000)) - 1'000'000;
        made.m_counts[key] = static_cast<std::int32_t>(make_integer(dice, 31));
    }
    return made;
}

HashedCounts make_hashed_counts(std::uint32_t seed) {
    Dice dice(seed);
    HashedCounts made;
    while (made.m_counts.size() < map_size) {
        const std::uint32_t key = dice.below(4'000'000'000);
        made.m_counts[key] = make_integer(dice, 62);
    }
    return made;
}

std::vector<Move> make_moves(std::uint32_t seed) {
    constexpr std::array actions{"idle", "run", "jump", "crouch", "fire"};
    Dice dice(seed);
    std::vector<Move> moves;
    while (moves.size() < 1000) {
        moves.push_back({dice.below(10'000), one_of(dice, actions), dice.vector(100),
                         static_cast<std::int32_t>(dice.below(101)), dice.below(8) != 0});
    }
    return moves;
}

} // namespace bench
