#include "function/lua/object_values.hpp"

#include <lua.hpp>

namespace sandbox::lua {
namespace {

constexpr auto object_metatable = "GameObject";

int objects_are_equal(lua_State* state) {
    const GameObject* left = to_object(state, 1);
    const GameObject* right = to_object(state, 2);
    lua_pushboolean(state, left != nullptr && right != nullptr && *left == *right ? 1 : 0);
    return 1;
}

int object_to_string(lua_State* state) {
    const auto& object = *static_cast<GameObject*>(luaL_checkudata(state, 1, object_metatable));
    lua_pushstring(state, object.name().c_str());
    return 1;
}

} // namespace

void push_object(lua_State* state, GameObject object) {
    object ? push_handle(state, object) : lua_pushnil(state);
}

void push_handle(lua_State* state, GameObject object) {
    ::new (lua_newuserdatauv(state, sizeof(GameObject), 0)) GameObject(object);
    if (luaL_newmetatable(state, object_metatable) != 0) {
        constexpr luaL_Reg methods[] = {{"__eq", objects_are_equal},
                                        {"__tostring", object_to_string},
                                        {"__metatable", nullptr},
                                        {nullptr, nullptr}};
        luaL_setfuncs(state, methods, 0);
    }
    lua_setmetatable(state, -2);
}

const GameObject* to_object(lua_State* state, int index) {
    return static_cast<const GameObject*>(luaL_testudata(state, index, object_metatable));
}

} // namespace sandbox::lua
