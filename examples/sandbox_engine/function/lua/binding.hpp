// What a script can do to the world. It all goes through reflection, and names no component.
//
//     get(object, path)    set(object, path, value)    invoke(object, path, arguments...)
//     get_bool(object, path)    set_float(object, path, number)    find_object(name)
//
// The table `ScriptWorld` has that class's methods. A path is the name of a component's type, then
// a path of reflgen::Ref::at, whose indices count from 0:
// "RigidBodyComponent.rigidbody_res.shapes[0].geometry.radius".
#pragma once

#include "function/framework/game_object.hpp"

struct lua_State;

namespace sandbox::lua {

/// Adds those functions, and the owner as the global `GameObject`.
void bind(lua_State* state, GameObject owner);

} // namespace sandbox::lua
