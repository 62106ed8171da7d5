// Values with no type.
#include "references.hpp"
#include "values.hpp"

#include <reflgen/to_value.hpp>

#include <algorithm>

namespace reflgen::lua {
namespace {

bool is_marked_as_array(lua_State* lua) {
    if (lua_getmetatable(lua, -1) == 0) {
        return false;
    }
    push_store(lua, Store::EmptyArray);
    const bool is_marked = lua_rawequal(lua, -1, -2) != 0;
    lua_pop(lua, 2);
    return is_marked;
}

Result<Value> table_to_tree(lua_State* lua, const State& state, int depth) {
    const std::size_t size = list_size(lua).value_or(0);
    const bool is_array = size > 0 || (is_marked_as_array(lua) && list_size(lua));
    Value tree = is_array ? Value(Value::Array(size)) : Value(Value::Members());
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
        Result<Value> part = to_tree(lua, state, depth + 1);
        if (!part || (!is_array && lua_type(lua, -2) != LUA_TSTRING)) {
            return part ? Error(ErrorCode::WrongType,
                                "a table's keys must be strings, or count from 1")
                        : part.error();
        }
        if (is_array) {
            (*tree.as_array())[static_cast<std::size_t>(lua_tointeger(lua, -2)) - 1] =
                *std::move(part);
        } else {
            tree.as_object()->push_back({std::string(text_at(lua, -2)), *std::move(part)});
        }
    }
    // Lua's own order differs from run to run.
    if (Value::Members* members = tree.as_object()) {
        std::ranges::sort(*members, {}, &Value::Member::key);
    }
    return tree;
}

} // namespace

std::optional<std::size_t> list_size(lua_State* lua) {
    const auto length = static_cast<lua_Integer>(lua_rawlen(lua, -1));
    lua_Integer count = 0;
    bool has_other_key = false;
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
        const lua_Integer key = lua_isinteger(lua, -2) != 0 ? lua_tointeger(lua, -2) : 0;
        has_other_key = has_other_key || key < 1 || key > length;
        ++count;
    }
    return has_other_key || count != length ? std::nullopt
                                            : std::optional(static_cast<std::size_t>(count));
}

Result<void> push_tree(lua_State* lua, const State& state, const Value& tree, int depth) {
    Result<void> pushed = enter_value(lua, state, depth);
    if (!pushed) {
        return pushed;
    }
    switch (tree.kind()) {
    case Value::Kind::Null: lua_pushnil(lua); break;
    case Value::Kind::Boolean: lua_pushboolean(lua, tree.as_bool() == true ? 1 : 0); break;
    case Value::Kind::Number:
        if (const std::optional<std::int64_t> whole = tree.as_int()) {
            lua_pushinteger(lua, *whole);
        } else {
            lua_pushnumber(lua, tree.as_double().value_or(0));
        }
        break;
    case Value::Kind::String: push_text(lua, *tree.as_string()); break;
    case Value::Kind::Array:
        lua_newtable(lua);
        push_store(lua, Store::EmptyArray);
        lua_setmetatable(lua, -2);
        for (std::size_t index = 0; pushed && index < tree.as_array()->size(); ++index) {
            pushed = push_tree(lua, state, (*tree.as_array())[index], depth + 1).transform([&] {
                lua_rawseti(lua, -2, static_cast<lua_Integer>(index) + 1);
            });
        }
        break;
    case Value::Kind::Object:
        lua_newtable(lua);
        for (const Value::Member& member : *tree.as_object()) {
            pushed = pushed.and_then([&] {
                push_text(lua, member.key);
                return push_tree(lua, state, member.value, depth + 1).transform([&] {
                    lua_rawset(lua, -3);
                });
            });
        }
        break;
    }
    return pushed;
}

Result<Value> to_tree(lua_State* lua, const State& state, int depth) {
    if (const Result<void> entered = enter_value(lua, state, depth); !entered) {
        return entered.error();
    }
    if (lua_isnil(lua, -1) || lua_istable(lua, -1)) {
        return lua_istable(lua, -1) ? table_to_tree(lua, state, depth) : Value();
    }
    Access access(state);
    const WriteOptions options{.context = state.options.context};
    if (Handle* handle = to_handle(lua, -1)) {
        const std::optional<Ref> value = access.resolve(*handle);
        return value ? to_value(*value, options) : access.error();
    }
    const Object scalar = to_scalar(lua, state, -1);
    const Result<void> is_sound =
        scalar ? check_can_be_saved(scalar)
               : Error(ErrorCode::WrongType,
                       std::string("a ") + luaL_typename(lua, -1) + " cannot be stored");
    return is_sound ? to_value(scalar.ref(), options) : is_sound.error();
}

} // namespace reflgen::lua
