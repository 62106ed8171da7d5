// Maps, and sets, which are tables of `true`.
#include "references.hpp"
#include "values.hpp"

namespace reflgen::lua {
namespace {

Result<Object> key_at(lua_State* lua, State& state, const Type& map, int index) {
    Result<Object> key =
        make_value(lua, state, index, *(map.kind() == Kind::Map ? map.key() : map.element()));
    return key ? std::move(key) : within("the key", key.error());
}

Result<int> get_entry(lua_State* lua, State& state) {
    return push_entry(lua, state, 1, 2).transform([] { return 1; });
}

Result<void> set_at_key(lua_State* lua, State& state, const Ref& map, const Ref& key) {
    const bool is_set = map.type().kind() == Kind::Set;
    if (is_set ? lua_toboolean(lua, 3) == 0 : lua_isnil(lua, 3)) {
        return map.erase_key(key).transform([&] { drop_part(lua); });
    }
    if (is_set) {
        return map.insert_key(key).transform([](const Ref& /*element*/) {});
    }
    if (const Result<Ref> value = map.find_key(key)) {
        return assign_part(lua, state, *value, 3);
    }
    return read_new_entry(lua, state, 3, map, key, root_of(own_handle(lua)).box);
}

Result<int> set_entry(lua_State* lua, State& state) {
    const NoCollection paused(lua);
    Access access(state);
    const std::optional<Ref> map = access.resolve(own_handle(lua));
    return (map ? key_at(lua, state, map->type(), 2) : access.error())
        .and_then([&](const Object& key) { return set_at_key(lua, state, *map, key.ref()); })
        .and_then([&] { return access.commit(); })
        .transform([] { return 0; });
}

/// Its further upvalues are the map, a table of its keys, and the number of those that are done.
Result<int> next_entry(lua_State* lua, State& state) {
    for (lua_Integer done = lua_tointeger(lua, lua_upvalueindex(4));;) {
        lua_settop(lua, 0);
        lua_pushinteger(lua, ++done);
        lua_replace(lua, lua_upvalueindex(4));
        lua_pushvalue(lua, lua_upvalueindex(2));
        if (lua_rawgeti(lua, lua_upvalueindex(3), done) == LUA_TNIL) {
            return 0;
        }
        if (const Result<void> pushed = push_entry(lua, state, 1, 2); !pushed) {
            return pushed.error();
        }
        if (!lua_isnil(lua, -1)) {
            return 2;
        }
    }
}

/// It copies the keys, so the loop may change the map.
Result<int> all_entries(lua_State* lua, State& state) {
    const NoCollection paused(lua);
    Access access(state);
    const std::optional<Ref> map = access.resolve(own_handle(lua));
    if (!map) {
        return access.error();
    }
    lua_settop(lua, 1);
    lua_newtable(lua);
    lua_Integer count = 0;
    for (const Ref::Entry& pair : map->entries()) {
        if (const Result<void> pushed = push_key(lua, state, pair.key); !pushed) {
            return within("a key", pushed.error());
        }
        lua_rawseti(lua, 2, ++count);
    }
    lua_pushinteger(lua, 0);
    push_function(lua, entry<next_entry>, 3);
    return 1;
}

} // namespace

Result<void> push_entry(lua_State* lua, State& state, int parent, int key) {
    Access access(state);
    const std::optional<Ref> map =
        access.resolve(*static_cast<Handle*>(lua_touserdata(lua, parent)));
    Result<Object> own_key = map ? key_at(lua, state, map->type(), key) : access.error();
    if (!own_key || !map) {
        return own_key.error();
    }
    const Result<Ref> value = map->find_key(own_key->ref());
    if (value && map->type().kind() == Kind::Map) {
        // What a table holds may have changed since it was last a key.
        const Handle way{.step = Step::Entry,
                         .key_hash =
                             lua_topointer(lua, key) != nullptr && lua_type(lua, key) != LUA_TSTRING
                                 ? reinterpret_cast<std::uintptr_t>(value->data())
                                 : 0};
        return push_part(lua, state, access, parent, way, key, *value, *std::move(own_key));
    }
    value ? lua_pushboolean(lua, 1) : lua_pushnil(lua);
    return {};
}

void add_map_functions(lua_State* lua) {
    set_function(lua, "__index", entry<get_entry>);
    set_function(lua, "__newindex", entry<set_entry>);
    set_function(lua, "__len", entry<size_of_container>);
    set_function(lua, "__pairs", entry<all_entries>);
}

} // namespace reflgen::lua
