#pragma once

#include "function/framework/game_object.hpp"
#include "function/gameplay/script_world.hpp"

#include <functional>
#include <span>

namespace sandbox {

/// Calls a method of the object's component that is a `base`, on the machine that it is marked for.
/// If that is this machine, it is called at once.
reflgen::Result<void> route_call(GameObject object, const reflgen::Type& base,
                                 std::string_view name, std::span<const reflgen::Ref> arguments);

/// ScriptWorld::call_remote, for a GameObject.
template <class T, class... Arguments>
void call_remote(GameObject object, std::string_view method, const Arguments&... arguments) {
    ScriptWorld(object.world()).call_remote<T>(object, method, arguments...);
}

/// A service of the world, which the game and its NetDriver fill.
struct RemoteCalls {
    /// Whether the object's player sits at another machine.
    std::function<bool(GameObject object)> is_owned_elsewhere;
    std::function<reflgen::Result<void>(GameObject object, const reflgen::Type& component,
                                        const reflgen::Method& method,
                                        std::span<const reflgen::Ref> arguments)>
        send;
};

} // namespace sandbox
