// A script's use of fields, against a binding that was written by hand with Lua's C interface.
#include "bridges/components.hpp"
#include "harness/race.hpp"
#include "harness/report.hpp"
#include "suites.hpp"

#include <reflgen/lua.hpp>

#include <lua.hpp>

#include <array>
#include <cstring>
#include <memory>
#include <stdexcept>

namespace bench {
namespace {

using bridged::Item;
using bridged::Player;
using bridged::Vec3;

constexpr double lua_target = 1.5;
constexpr int uses = 100'000;

// By hand, as Lua's own book does it: a userdata with a pointer, which nothing keeps from dangling.

template <class T> constexpr const char* metatable = nullptr;
template <> constexpr const char* metatable<Player> = "Player";
template <> constexpr const char* metatable<Vec3> = "Vec3";
template <> constexpr const char* metatable<Item> = "Item";
template <> constexpr const char* metatable<std::vector<Item>> = "Items";

template <class T> int push_pointer(lua_State* lua, T& object) {
    *static_cast<T**>(lua_newuserdatauv(lua, sizeof(T*), 0)) = &object;
    luaL_setmetatable(lua, metatable<T>);
    return 1;
}

template <class T> T& self(lua_State* lua) {
    return **static_cast<T**>(luaL_checkudata(lua, 1, metatable<T>));
}

int get_of_player(lua_State* lua) {
    auto& player = self<Player>(lua);
    const char* key = luaL_checkstring(lua, 2);
    if (std::strcmp(key, "health") == 0) {
        lua_pushinteger(lua, player.health);
    } else if (std::strcmp(key, "speed") == 0) {
        lua_pushnumber(lua, double{player.speed});
    } else if (std::strcmp(key, "name") == 0) {
        lua_pushlstring(lua, player.name.data(), player.name.size());
    } else if (std::strcmp(key, "position") == 0) {
        push_pointer(lua, player.position);
    } else {
        return std::strcmp(key, "items") == 0 ? push_pointer(lua, player.items) : 0;
    }
    return 1;
}

int set_of_player(lua_State* lua) {
    auto& player = self<Player>(lua);
    const char* key = luaL_checkstring(lua, 2);
    if (std::strcmp(key, "health") == 0) {
        player.health = static_cast<int>(luaL_checkinteger(lua, 3));
    } else if (std::strcmp(key, "speed") == 0) {
        player.speed = static_cast<float>(luaL_checknumber(lua, 3));
    } else if (std::strcmp(key, "name") == 0) {
        player.name = luaL_checkstring(lua, 3);
    }
    return 0;
}

int get_of_vector(lua_State* lua) {
    const auto& vector = self<Vec3>(lua);
    lua_pushnumber(lua,
                   double{std::strcmp(luaL_checkstring(lua, 2), "x") == 0 ? vector.x : vector.y});
    return 1;
}

int get_of_items(lua_State* lua) {
    auto& items = self<std::vector<Item>>(lua);
    const auto index = static_cast<std::size_t>(luaL_checkinteger(lua, 2)) - 1;
    return index < items.size() ? push_pointer(lua, items[index]) : 0;
}

int get_of_item(lua_State* lua) {
    const auto& item = self<Item>(lua);
    lua_pushinteger(lua, std::strcmp(luaL_checkstring(lua, 2), "count") == 0 ? item.count : 0);
    return 1;
}

template <class T> void define(lua_State* lua, lua_CFunction get, lua_CFunction set = nullptr) {
    const std::array<luaL_Reg, 3> functions{{{"__index", get}, {"__newindex", set}, {}}};
    luaL_newmetatable(lua, metatable<T>);
    luaL_setfuncs(lua, functions.data(), 0);
    lua_pop(lua, 1);
}

/// Runs the statement many times, with `player`, the count `i`, and a `sum` that it returns.
class Loop {
public:
    Loop(const std::string& statement, bool is_by_hand) {
        lua_State* lua = m_state.get();
        const std::string code = "local player, sum = ..., 0 for i = 1, " + std::to_string(uses) +
                                 " do " + statement +
                                 " end return sum + player.health + player.speed + #player.name";
        luaL_loadstring(lua, code.c_str());
        if (is_by_hand) {
            define<Player>(lua, get_of_player, set_of_player);
            define<Vec3>(lua, get_of_vector);
            define<std::vector<Item>>(lua, get_of_items);
            define<Item>(lua, get_of_item);
            push_pointer(lua, m_player);
        } else {
            reflgen::lua::push(lua, reflgen::Ref{m_player});
        }
    }

    double run() {
        lua_State* lua = m_state.get();
        lua_settop(lua, 2);
        lua_pushvalue(lua, 1);
        lua_pushvalue(lua, 2);
        if (lua_pcall(lua, 1, 1, 0) != LUA_OK) {
            throw std::runtime_error(lua_tostring(lua, -1));
        }
        return lua_tonumber(lua, -1);
    }

private:
    Player m_player{7, 1.5F, "Ada", {2, 3, 4}, std::vector<Item>(1000, {5})};
    std::unique_ptr<lua_State, decltype(&lua_close)> m_state{luaL_newstate(), lua_close};
};

} // namespace

void run_lua_suite(const Options& options) {
    std::vector<Row> rows{{"Lua, nanoseconds", "reflgen", "by hand", "over that"}};
    for (const std::string statement :
         {"sum = sum + player.health", "player.speed = i", "sum = sum + #player.name",
          "player.name = 'Bo'", "sum = sum + player.position.x",
          "sum = sum + player.items[i % 1000 + 1].count"}) {
        Loop ours(statement, false);
        Loop by_hand(statement, true);
        if (ours.run() != by_hand.run()) {
            throw std::runtime_error("the bindings disagree on " + statement);
        }
        Race race;
        race.add("ours", [&] { ours.run(); });
        race.add("by hand", [&] { by_hand.run(); });
        race.run(options.rounds);
        rows.push_back(
            {'`' + statement + '`', decimal(race.seconds("ours") * 1e9 / uses),
             decimal(race.seconds("by hand") * 1e9 / uses),
             against_target(race.seconds("ours") / race.seconds("by hand"), lua_target)});
    }
    print_table(rows);
}

} // namespace bench
