#include "state.hpp"

#include <array>

namespace reflgen::lua {
namespace {

/// Names, and not addresses, since a program and its plug-ins may each have this code.
constexpr auto state_key = "reflgen.state";
constexpr std::array store_keys{"reflgen.metatables", "reflgen.roots", "reflgen.weak",
                                "reflgen.box", "reflgen.array"};

const char* key_of(Store which) { return store_keys.at(static_cast<std::size_t>(which)); }

int destroy_state(lua_State* lua) {
    State*& state = *static_cast<State**>(lua_touserdata(lua, 1));
    // Lua finalizes nothing that a script's finalizer has made while it closes.
    if (state != nullptr) {
        empty_boxes(*state);
    }
    delete std::exchange(state, nullptr);
    return 0;
}

void push_state(lua_State* lua) {
    if (lua_getfield(lua, LUA_REGISTRYINDEX, state_key) != LUA_TNIL) {
        return;
    }
    lua_pop(lua, 1);
    State*& state = *static_cast<State**>(lua_newuserdatauv(lua, sizeof(State*), 0)) = nullptr;
    lua_newtable(lua);
    lua_pushcfunction(lua, destroy_state);
    lua_setfield(lua, -2, "__gc");
    lua_setmetatable(lua, -2);
    state = new State;
    lua_pushvalue(lua, -1);
    lua_setfield(lua, LUA_REGISTRYINDEX, state_key);
    // So that to read a value never allocates, which could run a finalizer.
    push_store(lua, Store::EmptyArray);
    lua_pop(lua, 1);
}

} // namespace

void empty_box(State& state, Box& box) {
    if (box.entry) {
        state.boxes.erase(*box.entry);
    }
    // An object's destructor may call us, so it runs last.
    const Box old = std::exchange(box, {});
}

void empty_boxes(State& state) {
    while (!state.boxes.empty()) {
        empty_box(state, *state.boxes.begin()->second);
    }
}

bool push_store(lua_State* lua, Store which) {
    if (lua_getfield(lua, LUA_REGISTRYINDEX, key_of(which)) != LUA_TNIL) {
        return false;
    }
    lua_pop(lua, 1);
    which == Store::Roots ? push_weak_table(lua) : lua_newtable(lua);
    lua_pushvalue(lua, -1);
    lua_setfield(lua, LUA_REGISTRYINDEX, key_of(which));
    return true;
}

void clear_store(lua_State* lua, Store which) {
    lua_pushnil(lua);
    lua_setfield(lua, LUA_REGISTRYINDEX, key_of(which));
}

void push_weak_table(lua_State* lua) {
    lua_newtable(lua);
    if (push_store(lua, Store::WeakValues)) {
        lua_pushliteral(lua, "v");
        lua_setfield(lua, -2, "__mode");
    }
    lua_setmetatable(lua, -2);
}

State& state_of(lua_State* lua) {
    constexpr int most_slots = 16;
    luaL_checkstack(lua, most_slots, nullptr);
    push_state(lua);
    State* state = *static_cast<State**>(lua_touserdata(lua, -1));
    lua_pop(lua, 1);
    if (state == nullptr) {
        luaL_error(lua, "the Lua state is closing");
    }
    return *state;
}

void push_error(lua_State* lua, const Error& error) {
    // Our own C functions may lie between, and they have no line.
    lua_Debug frame{};
    int level = 1;
    while (lua_getstack(lua, level, &frame) != 0 && lua_getinfo(lua, "l", &frame) != 0 &&
           frame.currentline < 0) {
        ++level;
    }
    luaL_where(lua, level);
    push_text(lua, error.cause());
    lua_concat(lua, 2);
}

void push_function(lua_State* lua, lua_CFunction function, int upvalues) {
    push_state(lua);
    lua_insert(lua, -1 - upvalues);
    lua_pushcclosure(lua, function, upvalues + 1);
}

} // namespace reflgen::lua
