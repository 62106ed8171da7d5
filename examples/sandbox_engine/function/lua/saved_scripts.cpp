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
            const bool is_globals = script.m_tables.empty();
            read_table(script.m_tables.emplace_back(), is_globals);
            lua_pop(m_state, 1);
        }
        lua_pop(m_state, 1);
    }

private:
    void read_table(std::vector<std::pair<LuaValue, LuaValue>>& entries, bool is_globals) {
        static const std::set<std::string_view> given{"_G",   "coroutine", "table", "string",
                                                      "math", "utf8",      "world"};
        const int table = lua_gettop(m_state);
        if (lua_getmetatable(m_state, table) != 0) {
            warn_about(m_owner, "a saved game does not keep the metatables of its Lua script");
            lua_pop(m_state, 1);
        }
        for (lua_pushnil(m_state); lua_next(m_state, table) != 0; lua_pop(m_state, 1)) {
            if (is_globals && lua_type(m_state, table + 1) == LUA_TSTRING &&
                given.contains(lua_tostring(m_state, table + 1))) {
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

struct ValuePusher {
    lua_State* state;
    World* world;
    /// Where the list of tables is on the stack.
    int tables;

    void operator()(bool flag) const { lua_pushboolean(state, flag ? 1 : 0); }
    void operator()(std::int64_t number) const { lua_pushinteger(state, number); }
    void operator()(double number) const { lua_pushnumber(state, number); }
    void operator()(const std::string& text) const {
        lua_pushlstring(state, text.data(), text.size());
    }
    void operator()(Entity entity) const { lua::push_handle(state, {*world, entity}); }
    void operator()(LuaTable table) const { lua_rawgeti(state, tables, table.m_index); }
};

void write_globals(lua_State* state, World& world, const LuaScript& script) {
    lua_newtable(state);
    const ValuePusher push{state, &world, lua_gettop(state)};
    for (lua_Integer place = 0; place < std::ssize(script.m_tables); ++place) {
        place == 0 ? lua_pushglobaltable(state) : lua_newtable(state);
        lua_rawseti(state, push.tables, place);
    }
    for (std::uint32_t place = 0; place < script.m_tables.size(); ++place) {
        for (const auto& [key, value] : script.m_tables[place]) {
            push(LuaTable{place});
            std::visit(push, key);
            std::visit(push, value);
            // Nil and NaN are no keys. Only a file that we did not write could hold them.
            if (!lua_isnil(state, -2) && lua_rawequal(state, -2, -2) != 0) {
                lua_rawset(state, -3);
            }
            lua_settop(state, push.tables);
        }
    }
    lua_pop(state, 1);
}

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
        lua_State* state = running.interpreter->state();
        // With all zeros, it would give nothing else.
        if (void* numbers = random_state_of(state);
            numbers != nullptr && script.m_random != decltype(script.m_random){}) {
            std::memcpy(numbers, script.m_random.data(), sizeof script.m_random);
        }
        write_globals(state, world, script);
    }
}

} // namespace sandbox::saved
