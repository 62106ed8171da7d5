#pragma once

#include "core/vector.hpp"
#include "resource/object.hpp"

#include <reflgen/annotations.hpp>
#include <reflgen/value.hpp>

#include <string>
#include <vector>

namespace sandbox {

/// A *.level.json file.
STRUCT(LevelRes) {
    /// In metres per second squared.
    Vector3 m_gravity{0, 0, -9.8F};
    /// The object of this name is the player.
    std::string m_character_name;
    std::vector<ObjectInstanceRes> m_objects;
    reflgen::Extra m_extra{};
};

} // namespace sandbox
