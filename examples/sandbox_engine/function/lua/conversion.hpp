// What the conversions to and from Lua have in common.
#pragma once

#include "function/lua/interpreter.hpp"

#include <lua.hpp>
#include <reflgen/result.hpp>

#include <string_view>

namespace sandbox::lua {

inline constexpr auto type_name_key = "$typeName";
/// Tables and pointers can hold themselves.
inline constexpr int deepest_nesting = 64;
inline constexpr std::size_t instructions_per_value = 20;

inline void enter_value(lua_State* state, int depth) {
    Interpreter::charge(state, instructions_per_value);
    luaL_checkstack(state, 8, nullptr);
    if (depth > deepest_nesting) {
        luaL_error(state, "the value is nested over %d deep; does it hold itself?",
                   deepest_nesting);
    }
}

template <class T> T or_raise(lua_State* state, reflgen::Result<T> result) {
    if (!result) {
        luaL_error(state, "%s", result.error().message().c_str());
    }
    return *std::move(result);
}

inline void push_text(lua_State* state, std::string_view text) {
    lua_pushlstring(state, text.data(), text.size());
}

} // namespace sandbox::lua
