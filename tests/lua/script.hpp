#pragma once

#include "support/json_checks.hpp"
#include "types.hpp"

#include <reflgen/lua.hpp>

#include <lua.hpp>

/// A Lua state with the global `hero`.
struct Script {
    rpg::Hero hero;
    std::unique_ptr<lua_State, decltype(&lua_close)> owner{luaL_newstate(), lua_close};
    lua_State* lua = owner.get();

    Script() {
        luaL_openlibs(lua);
        reflgen::lua::open(lua);
        reflgen::lua::push(lua, reflgen::Ref{hero});
        lua_setglobal(lua, "hero");
    }

    /// Empty if it succeeds.
    [[nodiscard]] std::string error_of(std::string_view code) const {
        const bool has_failed =
            luaL_loadbuffer(lua, code.data(), code.size(), "=script") != LUA_OK ||
            lua_pcall(lua, 0, 0, 0) != LUA_OK;
        std::string error = has_failed ? lua_tostring(lua, -1) : "";
        lua_pop(lua, has_failed ? 1 : 0);
        CHECK(lua_gettop(lua) == 0);
        return error;
    }

    void run(std::string_view code) const { REQUIRE_THAT(error_of(code), Catch::Equals("")); }

    void check_is_gone(const std::string& use) const {
        CHECK_THAT(error_of("return " + use), Catch::Contains("leads to something that is gone"));
    }
};
