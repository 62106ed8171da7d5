#pragma once

#include "resource/component.hpp"

#include <reflgen/annotations.hpp>

#include <string>

namespace sandbox {

/// A script that runs on every tick.
STRUCT(LuaComponent) : Component {
    REFLECTION_BODY(LuaComponent);
    /// Source text, not a path.
    std::string m_lua_script;
};

} // namespace sandbox
