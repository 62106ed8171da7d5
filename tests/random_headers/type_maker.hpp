#pragma once

#include "dice.hpp"

#include <string>
#include <vector>

namespace support {

/// A C++ type, with the facts that decide where it may be used.
struct Spelling {
    std::string text;
    bool is_nullable = false;
    bool is_move_only = false;
    /// A vector would copy such elements when it grows, so they must not be move-only too.
    bool move_may_throw = false;

    void contain(const Spelling& part) {
        is_move_only = is_move_only || part.is_move_only;
        move_may_throw = move_may_throw || part.move_may_throw;
    }
};

/// What the headers have declared so far, and any later declaration may name.
struct Declared {
    std::vector<Spelling> enums;
    std::vector<Spelling> classes;
    std::vector<Spelling> aliases;
};

/// Nests standard types and declared ones at random.
class TypeMaker {
public:
    TypeMaker(Dice& dice, const Declared& declared) : m_dice(dice), m_declared(declared) {}

    Spelling any(int depth);

private:
    Spelling leaf();
    Spelling integer();
    Spelling hashable();
    Spelling ordered();
    Spelling not_nullable(int depth);
    Spelling sequence(int depth);
    Spelling keyed(int depth);
    Spelling product(int depth);
    Spelling variant(int depth);
    Spelling holder(int depth);

    Dice& m_dice;
    const Declared& m_declared;
};

} // namespace support
