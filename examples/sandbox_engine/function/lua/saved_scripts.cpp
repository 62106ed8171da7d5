#include "function/lua/saved_scripts.hpp"

#include "function/framework/world.hpp"
#include "function/lua/object_values.hpp"
#include "function/lua/running_script.hpp"

#include <lua.hpp>

#include <cstring>
#include <set>

namespace sandbox::saved {
namespace {

/// The state that math.random keeps as its upvalue. Null if the script has replaced that function.
void* random_state_of(lua_State* state) {
    const int top = lua_gettop(state);
    const auto get_own = [&](const char* key) {
        lua_pushstring(state, key);
        return lua_rawget(state, -2);
    };
    lua_pushglobaltable(state);
    const bool is_there = get_own("math") == LUA_TTABLE && get_own("random") == LUA_TFUNCTION &&
                          lua_iscfunction(state, -1) != 0 &&
                          lua_getupvalue(state, -1, 1) != nullptr &&
                          lua_rawlen(state, -1) == sizeof(LuaScript::m_random);
    void* numbers = is_there ? lua_touserdata(state, -1) : nullptr;
    lua_settop(state, top);
    return numbers;
}

/// Whether the key names one of the tables that each script starts with.
bool is_library(lua_State* state, int key) {
    static const std::set<std::string_view> names{"_G",   "coroutine", "table",      "string",
                                                  "math", "utf8",      "ScriptWorld"};
    return lua_type(state, key) == LUA_TSTRING && names.contains(lua_tostring(state, key));
}

class GlobalsReader {
public:
    GlobalsReader(lua_State* state, GameObject owner) : m_state(state), m_owner(owner) {}

    void read_into(LuaScript& script) {
        // From each table to its place, and from each place to its table.
        lua_newtable(m_state);
        m_places = lua_gettop(m_state);
        lua_pushglobaltable(m_state);
        value_at(m_places + 1);
        lua_pop(m_state, 1);
        while (script.m_tables.size() < m_count) {
            lua_rawgeti(m_state, m_places, std::ssize(script.m_tables));
            if (lua_getmetatable(m_state, -1) != 0) {
                script.m_with_metatables.push_back(
                    {static_cast<std::uint32_t>(script.m_tables.size())});
                lua_pop(m_state, 1);
            }
            const bool is_globals = script.m_tables.empty();
            read_table(script.m_tables.emplace_back(), is_globals);
            lua_pop(m_state, 1);
        }
        lua_pop(m_state, 1);
    }

private:
    void read_table(std::vector<std::pair<LuaValue, LuaValue>>& entries, bool is_globals) {
        const int table = lua_gettop(m_state);
        for (lua_pushnil(m_state); lua_next(m_state, table) != 0; lua_pop(m_state, 1)) {
            if (is_globals && is_library(m_state, table + 1)) {
                continue;
            }
            std::optional<LuaValue> key = value_at(table + 1);
            if (std::optional<LuaValue> value = key ? value_at(table + 2) : std::nullopt) {
                entries.emplace_back(*std::move(key), *std::move(value));
            }
        }
    }

    std::optional<LuaValue> value_at(int index) {
        switch (lua_type(m_state, index)) {
        case LUA_TBOOLEAN: return lua_toboolean(m_state, index) != 0;
        case LUA_TNUMBER:
            return lua_isinteger(m_state, index) != 0
                       ? LuaValue(std::int64_t{lua_tointeger(m_state, index)})
                       : LuaValue(lua_tonumber(m_state, index));
        case LUA_TSTRING:
            return std::string(lua_tostring(m_state, index), lua_rawlen(m_state, index));
        case LUA_TTABLE: return table_at(index);
        case LUA_TFUNCTION: return LuaFunction();
        case LUA_TTHREAD:
            warn_about(m_owner, "a saved game does not keep the coroutines of its Lua script");
            return std::nullopt;
        default:
            const GameObject* object = lua::to_object(m_state, index);
            return object != nullptr ? std::optional<LuaValue>(object->entity()) : std::nullopt;
        }
    }

    LuaTable table_at(int index) {
        lua_pushvalue(m_state, index);
        const bool is_new = lua_rawget(m_state, m_places) == LUA_TNIL;
        const auto place =
            is_new ? m_count++ : static_cast<std::uint32_t>(lua_tointeger(m_state, -1));
        lua_pop(m_state, 1);
        if (is_new) {
            lua_pushvalue(m_state, index);
            lua_pushinteger(m_state, place);
            lua_rawset(m_state, m_places);
            lua_pushvalue(m_state, index);
            lua_rawseti(m_state, m_places, place);
        }
        return {place};
    }

    lua_State* m_state;
    GameObject m_owner;
    int m_places = 0;
    std::uint32_t m_count = 0;
};

/// A table that the rehearsal has made is filled, not replaced, so that it keeps its functions and
/// its metatable.
class GlobalsWriter {
public:
    GlobalsWriter(lua_State* state, GameObject owner) : m_state(state), m_owner(owner) {}

    void write(const LuaScript& script) {
        // From each place to its table, and from each such table to true.
        lua_newtable(m_state);
        m_tables = lua_gettop(m_state);
        lua_pushglobaltable(m_state);
        replace_top(LuaTable{0});
        for (std::uint32_t place = 0; place < script.m_tables.size(); ++place) {
            lua_settop(m_state, m_tables);
            lua_pushnil(m_state);
            replace_top(LuaTable{place});
            fill_top(script.m_tables[place], place == 0);
        }
        for (const LuaTable table : script.m_with_metatables) {
            lua_settop(m_state, m_tables);
            if (lua_rawgeti(m_state, m_tables, table.m_index) == LUA_TTABLE &&
                lua_getmetatable(m_state, -1) == 0) {
                warn_of_loss("metatable");
            }
        }
        lua_settop(m_state, m_tables - 1);
    }

private:
    void warn_of_loss(const std::string& what) const {
        warn_about(m_owner, "its Lua script has lost a " + what +
                                ": a saved game keeps only those that the first tick sets up");
    }

    void fill_top(const std::vector<std::pair<LuaValue, LuaValue>>& entries, bool is_globals) {
        const int table = lua_gettop(m_state);
        const int rehearsed = table + 1;
        lua_newtable(m_state);
        for (lua_pushnil(m_state); lua_next(m_state, table) != 0; lua_pop(m_state, 1)) {
            if (!is_globals || !is_library(m_state, -2)) {
                lua_pushvalue(m_state, -2);
                lua_pushvalue(m_state, -2);
                lua_rawset(m_state, rehearsed);
                lua_pushvalue(m_state, -2);
                lua_pushnil(m_state);
                lua_rawset(m_state, table);
            }
        }
        const auto replace = [&](const auto& value) { replace_top(value); };
        for (const auto& [key, value] : entries) {
            lua_pushnil(m_state);
            std::visit(replace, key);
            // Nil and NaN are no keys.
            if (!lua_isnil(m_state, -1) && lua_rawequal(m_state, -1, -1) != 0) {
                lua_pushvalue(m_state, -1);
                lua_rawget(m_state, rehearsed);
                std::visit(replace, value);
                lua_rawset(m_state, table);
            }
            lua_settop(m_state, rehearsed);
        }
    }

    // On top of the stack is what the rehearsal has left in the value's place.

    template <class Plain> void replace_top(const Plain& value) {
        lua_pop(m_state, 1);
        push(value);
    }

    void replace_top(LuaFunction /*function*/) {
        if (!lua_isfunction(m_state, -1)) {
            warn_of_loss("function");
            lua_pop(m_state, 1);
            lua_pushnil(m_state);
        }
    }

    void replace_top(LuaTable table) {
        if (lua_rawgeti(m_state, m_tables, table.m_index) != LUA_TNIL) {
            lua_remove(m_state, -2);
            return;
        }
        lua_copy(m_state, -2, -1);
        const bool is_free = lua_istable(m_state, -1) && lua_rawget(m_state, m_tables) == LUA_TNIL;
        lua_pop(m_state, is_free ? 1 : 2);
        if (!is_free) {
            lua_newtable(m_state);
        }
        lua_pushvalue(m_state, -1);
        lua_rawseti(m_state, m_tables, table.m_index);
        lua_pushvalue(m_state, -1);
        lua_pushboolean(m_state, 1);
        lua_rawset(m_state, m_tables);
    }

    void push(bool flag) { lua_pushboolean(m_state, flag ? 1 : 0); }
    void push(std::int64_t number) { lua_pushinteger(m_state, number); }
    void push(double number) { lua_pushnumber(m_state, number); }
    void push(const std::string& text) { lua_pushlstring(m_state, text.data(), text.size()); }
    void push(Entity entity) { lua::push_handle(m_state, {m_owner.world(), entity}); }

    lua_State* m_state;
    GameObject m_owner;
    int m_tables = 0;
};

} // namespace

void LuaScripts::capture(World& world) {
    world.entities().each<const lua::RunningScript>([&](Entity entity, const auto& running) {
        LuaScript& script =
            m_scripts.emplace_back(LuaScript{entity, running.source, !running.interpreter});
        if (running.interpreter) {
            lua_State* state = running.interpreter->state();
            GlobalsReader(state, {world, entity}).read_into(script);
            if (const void* numbers = random_state_of(state)) {
                std::memcpy(script.m_random.data(), numbers, sizeof script.m_random);
            }
        }
    });
}

void LuaScripts::restore(World& world) const {
    for (const LuaScript& script : m_scripts) {
        const GameObject object(world, script.m_object);
        if (!object) {
            continue;
        }
        auto& running = world.entities().add<lua::RunningScript>(object);
        running.source = script.m_source;
        if (script.m_has_stopped || !running.compile(object, script.m_source)) {
            running.interpreter.reset();
            continue;
        }
        running.interpreter->rehearse();
        lua_State* state = running.interpreter->state();
        // With all zeros, it would give nothing else.
        if (void* numbers = random_state_of(state);
            numbers != nullptr && script.m_random != decltype(script.m_random){}) {
            std::memcpy(numbers, script.m_random.data(), sizeof script.m_random);
        }
        GlobalsWriter(state, object).write(script);
    }
}

} // namespace sandbox::saved
