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
    // Each calls the script's global function of its name, with the other object.
    static void on_collision_enter(GameObject self, Entity other);
    static void on_collision_exit(GameObject self, Entity other);
    static void on_trigger_enter(GameObject self, Entity other);
    static void on_trigger_exit(GameObject self, Entity other);
};

} // namespace sandbox
