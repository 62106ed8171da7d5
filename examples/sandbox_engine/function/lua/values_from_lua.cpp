#include "function/lua/conversion.hpp"
#include "function/lua/values.hpp"

#include <reflgen/json.hpp>
#include <reflgen/registry.hpp>

#include <cmath>

namespace sandbox::lua {
namespace {

using reflgen::Kind;
using reflgen::Ref;
using Status = reflgen::Result<void>;

// Each of these reads the value on top of the stack, and after an error may leave more.

Status read_top(lua_State* state, Ref target, int depth);

reflgen::Error mismatch(lua_State* state, Ref target) {
    return reflgen::Error("expected " + std::string(target.type().name()) + ", found " +
                          (lua_isnil(state, -1) ? "" : "a ") + luaL_typename(state, -1));
}

/// Reads the top into a part of the target, and pops it.
Status pop_into(lua_State* state, const reflgen::Result<Ref>& part, const std::string& name,
                int depth) {
    const Status read = part ? read_top(state, *part, depth + 1) : part.error();
    lua_pop(state, 1);
    return read ? read : reflgen::Error(name + ": " + read.error().cause());
}

Status read_scalar(lua_State* state, Ref target) {
    const reflgen::Object given =
        lua_type(state, -1) == LUA_TNUMBER && target.type().kind() == Kind::Float
            ? reflgen::make_object<double>(lua_tonumber(state, -1))
            : to_scalar(state, -1);
    if (!given) {
        return mismatch(state, target);
    }
    if (const auto* number = given.as<double>(); number != nullptr && std::isnan(*number)) {
        return reflgen::Error("the number is NaN");
    }
    if (const auto* text = given.as<std::string>();
        text != nullptr && !reflgen::json::write(*text)) {
        return reflgen::Error("the string is not UTF-8, so it could not be saved");
    }
    const Status written = target.set(given.ref());
    return !written && written.error().code() == reflgen::ErrorCode::WrongType && !target.is_const()
               ? mismatch(state, target)
               : written;
}

Status read_class(lua_State* state, Ref target, int depth) {
    for (lua_pushnil(state); lua_next(state, -2) != 0;) {
        if (lua_type(state, -2) != LUA_TSTRING) {
            return reflgen::Error("the keys of a " + std::string(target.type().name()) +
                                  " are the names of its fields");
        }
        const std::string name = lua_tostring(state, -2);
        if (name == type_name_key) {
            lua_pop(state, 1);
        } else if (Status read = pop_into(state, target.at(name), name, depth); !read) {
            return read;
        }
    }
    return {};
}

/// Pops a key, and adds it to a set or a map.
reflgen::Result<Ref> pop_key(lua_State* state, Ref target, int depth) {
    const reflgen::Type& type = target.type();
    reflgen::Result<reflgen::Object> key =
        (type.kind() == Kind::Map ? type.key() : type.element())->create();
    const Status read = key ? pop_into(state, key->ref(), "a key", depth) : key.error();
    return read ? target.insert_key(key->ref()) : read.error();
}

Status read_map(lua_State* state, Ref target, int depth) {
    Status read = target.clear();
    for (lua_pushnil(state); read && lua_next(state, -2) != 0;) {
        lua_pushvalue(state, -2);
        read = pop_into(state, pop_key(state, target, depth), "an entry", depth);
    }
    return read;
}

Status read_list(lua_State* state, Ref target, int depth) {
    std::size_t size = 0;
    for (lua_pushnil(state); lua_next(state, -2) != 0; lua_pop(state, 1)) {
        ++size;
    }
    if (size != lua_rawlen(state, -1)) {
        return reflgen::Error("expected a list that counts from 1, found other keys");
    }
    const Kind kind = target.type().kind();
    Status read;
    if (kind == Kind::Sequence || kind == Kind::Set) {
        read = target.clear();
    } else if (size != target.size()) {
        read = reflgen::Error("expected " + std::to_string(target.size()) + " elements, found " +
                              std::to_string(size));
    }
    if (read && kind == Kind::Sequence) {
        read = target.resize(size);
    }
    for (std::size_t index = 0; read && index < size; ++index) {
        lua_rawgeti(state, -1, static_cast<lua_Integer>(index) + 1);
        if (kind != Kind::Set) {
            read = pop_into(state, target.element(index), "element " + std::to_string(index + 1),
                            depth);
        } else if (const reflgen::Result<Ref> added = pop_key(state, target, depth); !added) {
            read = added.error();
        }
    }
    return read;
}

/// Empty unless the top is a table that names its class.
std::string given_type_name(lua_State* state) {
    if (!lua_istable(state, -1)) {
        return "";
    }
    lua_pushstring(state, type_name_key);
    std::string name = lua_rawget(state, -2) == LUA_TSTRING ? lua_tostring(state, -1) : "";
    lua_pop(state, 1);
    return name;
}

Status read_as(lua_State* state, Ref holder, const reflgen::Type& type, int depth) {
    const reflgen::Result<Ref> old = holder.value();
    const reflgen::Result<Ref> held = old && old->type() == type ? old : holder.emplace(type);
    return held ? read_top(state, *held, depth + 1) : held.error();
}

/// Takes the first alternative that the value fits.
Status read_variant(lua_State* state, Ref variant, int depth) {
    const int top = lua_gettop(state);
    for (const reflgen::Type* alternative : variant.type().parts()) {
        if (read_as(state, variant, *alternative, depth)) {
            return {};
        }
        lua_settop(state, top);
    }
    return mismatch(state, variant);
}

Status read_held(lua_State* state, Ref holder, int depth) {
    if (lua_isnil(state, -1)) {
        return holder.clear();
    }
    if (const std::string name = given_type_name(state); !name.empty()) {
        const reflgen::Type* named = reflgen::find_type(name);
        return named != nullptr ? read_as(state, holder, *named, depth)
                                : reflgen::Error("there is no type \"" + name + '"');
    }
    if (holder.type().kind() == Kind::Variant) {
        return read_variant(state, holder, depth);
    }
    const reflgen::Result<Ref> old = holder.value();
    const reflgen::Type* type = old ? &old->type() : holder.type().element();
    return type != nullptr ? read_as(state, holder, *type, depth)
                           : reflgen::Error("the table needs a \"$typeName\"");
}

Status read_adapted(lua_State* state, Ref target, int depth) {
    reflgen::Result<reflgen::Object> saved = target.type().element()->create();
    const Status read = saved ? read_top(state, saved->ref(), depth + 1) : saved.error();
    return read ? target.set(saved->ref()) : read;
}

Status read_top(lua_State* state, Ref target, int depth) {
    enter_value(state, depth);
    const bool is_table = lua_istable(state, -1);
    switch (target.type().kind()) {
    case Kind::Class: return is_table ? read_class(state, target, depth) : mismatch(state, target);
    case Kind::Map: return is_table ? read_map(state, target, depth) : mismatch(state, target);
    case Kind::Sequence:
    case Kind::Array:
    case Kind::Tuple:
    case Kind::Set: return is_table ? read_list(state, target, depth) : mismatch(state, target);
    case Kind::Variant:
    case Kind::Optional:
    case Kind::Pointer: return read_held(state, target, depth);
    case Kind::Adapter: return read_adapted(state, target, depth);
    default: return read_scalar(state, target);
    }
}

} // namespace

reflgen::Object to_scalar(lua_State* state, int index) {
    switch (lua_type(state, index)) {
    case LUA_TBOOLEAN: return reflgen::make_object<bool>(lua_toboolean(state, index) != 0);
    case LUA_TNUMBER:
        return lua_isinteger(state, index) != 0
                   ? reflgen::make_object<std::int64_t>(lua_tointeger(state, index))
                   : reflgen::make_object<double>(lua_tonumber(state, index));
    case LUA_TSTRING: {
        const std::size_t size = lua_rawlen(state, index);
        Interpreter::charge(state, size / 8);
        return reflgen::make_object<std::string>(lua_tostring(state, index), size);
    }
    default:
        const GameObject* object = to_object(state, index);
        return object != nullptr ? reflgen::make_object<GameObject>(*object) : reflgen::Object();
    }
}

Status read_value(lua_State* state, int index, Ref target) {
    const int top = lua_gettop(state);
    lua_pushvalue(state, index);
    Status read = read_top(state, target, 0);
    lua_settop(state, top);
    return read;
}

} // namespace sandbox::lua
