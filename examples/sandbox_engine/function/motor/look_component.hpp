#pragma once

#include "resource/component.hpp"

#include <reflgen/annotations.hpp>

namespace sandbox {

/// Where the player looks. The player gets one when the mouse first moves, so that a save keeps it.
STRUCT(LookComponent) : Component {
    /// To the left of where the object faces, in degrees. The object turns by it when it moves.
    float m_yaw = 0;
    /// Downwards, in degrees.
    float m_pitch = 0;
};

} // namespace sandbox
