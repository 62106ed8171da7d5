#pragma once

#include "core/vector.hpp"

#include <reflgen/annotations.hpp>

#include <string>

namespace sandbox {

/// What a level holds beside its objects.
STRUCT(LevelSettings) {
    /// In metres per second squared.
    Vector3 m_gravity;
    /// The object of this name is the player.
    META(Name:"character") std::string m_character_name;
};

} // namespace sandbox
