// A GameObject as a Lua value.
#pragma once

#include "function/framework/game_object.hpp"

struct lua_State;

namespace sandbox::lua {

void push_object(lua_State* state, GameObject object);
/// Null if the value at this index is no object.
const GameObject* to_object(lua_State* state, int index);

} // namespace sandbox::lua
