#include "function/lua/lua_component.hpp"

#include "core/log.hpp"
#include "function/framework/world.hpp"
#include "function/lua/binding.hpp"
#include "function/lua/interpreter.hpp"

namespace sandbox {
namespace {

struct LuaScriptState {
    std::string source;
    /// Null once the script has stopped.
    std::unique_ptr<lua::Interpreter> interpreter;
    bool is_running = false;
};

reflgen::Result<void> run_lua_script(GameObject object, LuaScriptState& state,
                                     const std::string& source, float seconds) {
    if (source != state.source) {
        state.source = source;
        if (!state.interpreter) {
            state.interpreter = std::make_unique<lua::Interpreter>(object.name());
            lua::bind(state.interpreter->state(), object);
        }
        if (reflgen::Result<void> compiled = state.interpreter->compile(source); !compiled) {
            return compiled;
        }
    }
    return state.interpreter ? state.interpreter->run(seconds) : reflgen::Result<void>();
}

} // namespace

void LuaComponent::tick(GameObject self, float seconds) const {
    auto& state = self.world().entities().add<LuaScriptState>(self.entity());
    // A script can invoke this very method.
    if (std::exchange(state.is_running, true)) {
        return;
    }
    if (const auto ran = run_lua_script(self, state, m_lua_script, seconds); !ran) {
        log::warn("the script of \"" + self.name() + "\" has stopped: " + ran.error().message());
        state.interpreter.reset();
    }
    state.is_running = false;
}

} // namespace sandbox
