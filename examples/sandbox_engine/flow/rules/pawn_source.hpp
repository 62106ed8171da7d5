#pragma once

#include "function/framework/world.hpp"

#include <string>

namespace sandbox {

/// Finds places for players, and makes their pawns.
///
/// With no PlayerStart, the level's named character is the first player's pawn, and the others are
/// copies of it.
CLASS(PawnSource, Fields) {
    REFLECTION_BODY(PawnSource);

public:
    /// Before anything has moved. With no definition, pawns are copies of the character.
    void prepare(GameObject character, std::string definition_url);

    /// The start that is farthest from all pawns, or else a free place beside the character's.
    [[nodiscard]] Transform choose_start(World& world) const;
    /// Tests false if there is nothing to make one from.
    GameObject make(World& world, const std::string& name, const Transform& start) const;

private:
    [[nodiscard]] bool offers_character(World& world) const;

    std::string m_definition_url;
    Entity m_character;
    Transform m_character_start;
};

} // namespace sandbox
