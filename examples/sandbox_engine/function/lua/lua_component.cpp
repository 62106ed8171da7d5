#include "function/lua/lua_component.hpp"

#include "core/log.hpp"
#include "function/framework/world.hpp"
#include "function/lua/binding.hpp"
#include "function/lua/object_values.hpp"
#include "function/lua/running_script.hpp"

namespace sandbox {
namespace {

/// A failure stops the script.
template <class Work> void with_script(GameObject object, Work work) {
    auto& script = object.world().entities().add<lua::RunningScript>(object);
    // A script can invoke the very method that runs it.
    if (std::exchange(script.is_running, true)) {
        return;
    }
    if (const reflgen::Result<void> ran = work(script); !ran) {
        log::warn("the script of \"" + object.name() + "\" has stopped: " + ran.error().message());
        script.interpreter.reset();
    }
    script.is_running = false;
}

void tell_script(GameObject object, const char* function, Entity other) {
    with_script(object, [&](const lua::RunningScript& script) {
        const auto push_other = [&](lua_State* state) {
            lua::push_handle(state, {object.world(), other});
        };
        return script.interpreter ? script.interpreter->call(function, push_other)
                                  : reflgen::Result<void>();
    });
}

} // namespace

reflgen::Result<void> lua::RunningScript::compile(GameObject owner, const std::string& new_source) {
    source = new_source;
    if (!interpreter) {
        interpreter = std::make_unique<Interpreter>(owner.name());
        bind(interpreter->state(), owner);
    }
    return interpreter->compile(source);
}

void LuaComponent::tick(GameObject self, float seconds) const {
    with_script(self, [&](lua::RunningScript& script) {
        const reflgen::Result<void> compiled = m_lua_script != script.source
                                                   ? script.compile(self, m_lua_script)
                                                   : reflgen::Result<void>();
        return compiled && script.interpreter ? script.interpreter->run(seconds) : compiled;
    });
}

void LuaComponent::on_collision_enter(GameObject self, Entity other) {
    tell_script(self, "on_collision_enter", other);
}

void LuaComponent::on_collision_exit(GameObject self, Entity other) {
    tell_script(self, "on_collision_exit", other);
}

void LuaComponent::on_trigger_enter(GameObject self, Entity other) {
    tell_script(self, "on_trigger_enter", other);
}

void LuaComponent::on_trigger_exit(GameObject self, Entity other) {
    tell_script(self, "on_trigger_exit", other);
}

} // namespace sandbox
