// Turns reflected values into Lua's, and back.
//
// A class or a map is a table, and a list, a set or a tuple one that counts from 1. An enum is its
// name. An empty pointer or optional is nil, and a pointer's table names its class in "$typeName".
#pragma once

#include "function/framework/game_object.hpp"

#include <reflgen/object.hpp>

struct lua_State;

namespace sandbox::lua {

void push_object(lua_State* state, GameObject object);
/// Null if the value at this index is no object.
const GameObject* to_object(lua_State* state, int index);

void push_value(lua_State* state, reflgen::Ref value);

/// A bool, a number, a string or an object, as the C++ type that is nearest. Else it is empty.
reflgen::Object to_scalar(lua_State* state, int index);

/// Fields that a table leaves out keep their values. After an error, the target is partly written.
reflgen::Result<void> read_value(lua_State* state, int index, reflgen::Ref target);

} // namespace sandbox::lua
