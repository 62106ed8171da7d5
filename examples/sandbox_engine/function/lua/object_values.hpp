// An object as a Lua value.
#pragma once

#include "function/framework/game_object.hpp"

struct lua_State;

namespace sandbox::lua {

/// One that is gone is nil.
void push_object(lua_State* state, GameObject object);
/// Also one that is gone, which a script can still compare with what it has kept.
void push_handle(lua_State* state, GameObject object);
/// Null if the value at this index is no object.
const GameObject* to_object(lua_State* state, int index);

} // namespace sandbox::lua
