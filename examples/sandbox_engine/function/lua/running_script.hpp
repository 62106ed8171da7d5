#pragma once

#include "function/framework/game_object.hpp"
#include "function/lua/interpreter.hpp"

#include <memory>
#include <string>

namespace sandbox::lua {

/// Lies beside a LuaComponent.
struct RunningScript {
    std::string source;
    /// Null once the script has stopped.
    std::unique_ptr<Interpreter> interpreter;
    bool is_running = false;

    /// The globals stay, unless the script had stopped.
    reflgen::Result<void> compile(GameObject owner, const std::string& new_source);
};

} // namespace sandbox::lua
