#pragma once

#include "function/framework/game_object.hpp"
#include "resource/component.hpp"

#include <reflgen/annotations.hpp>

#include <string>

namespace sandbox {

/// A script that runs on every tick. After an error it stops, until its source changes.
STRUCT(LuaComponent, All) : Component {
    REFLECTION_BODY(LuaComponent);
    /// Source text, not a path.
    std::string m_lua_script;

    void tick(GameObject self, float seconds) const;
};

} // namespace sandbox
