// What all references have.
#include "references.hpp"

#include <reflgen/json.hpp>

namespace reflgen::lua {
namespace {

/// Under this key each of our metatables has its own address, which no script can forge. To push a
/// string could run a finalizer.
constexpr lua_Integer mark = 0x7265666C67656E;

Result<int> are_same(lua_State* lua, State& state) {
    Handle* one = to_handle(lua, 1);
    Handle* other = to_handle(lua, 2);
    Access access(state);
    const std::optional<Ref> left = one != nullptr ? access.resolve(*one) : std::nullopt;
    const std::optional<Ref> right = other != nullptr ? access.resolve(*other) : std::nullopt;
    const bool is_same = left && right &&
                         (left->data_as(right->type()) == right->data() ||
                          right->data_as(left->type()) == left->data());
    lua_pushboolean(lua, is_same ? 1 : 0);
    return 1;
}

Result<int> describe(lua_State* lua, State& state) {
    Access access(state);
    const std::optional<Ref> value = access.resolve(own_handle(lua));
    if (!value) {
        lua_pushliteral(lua, "(gone)");
        return 1;
    }
    const std::string text = json::write(*value, {.context = state.options.context}).value_or("");
    state.charge(lua, text.size());
    push_text(lua, std::string(value->type().name()) + (text.empty() ? "" : " ") + text);
    return 1;
}

} // namespace

void push_metatable(lua_State* lua, const Type& type) {
    push_store(lua, Store::Metatables);
    if (lua_rawgetp(lua, -1, &type) == LUA_TNIL) {
        lua_pop(lua, 1);
        lua_newtable(lua);
        lua_pushlightuserdata(lua, const_cast<void*>(lua_topointer(lua, -1)));
        lua_rawseti(lua, -2, mark);
        for (const char* key : {"__name", "__metatable"}) {
            push_text(lua, type.name());
            lua_setfield(lua, -2, key);
        }
        set_function(lua, "__eq", entry<are_same>);
        set_function(lua, "__tostring", entry<describe>);
        const Kind kind = type.kind();
        if (kind == Kind::Sequence || kind == Kind::Array || kind == Kind::Tuple) {
            add_list_functions(lua);
        } else if (kind == Kind::Set || kind == Kind::Map) {
            add_map_functions(lua);
        } else {
            add_class_functions(lua, type);
        }
        lua_pushvalue(lua, -1);
        lua_rawsetp(lua, -3, &type);
    }
    lua_remove(lua, -2);
}

bool is_our_metatable(lua_State* lua) {
    const bool has_mark = lua_rawgeti(lua, -1, mark) == LUA_TLIGHTUSERDATA &&
                          lua_touserdata(lua, -1) == lua_topointer(lua, -2);
    lua_pop(lua, 1);
    return has_mark;
}

} // namespace reflgen::lua
