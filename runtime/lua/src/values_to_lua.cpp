#include "references.hpp"
#include "values.hpp"

#include <reflgen/compare.hpp>

namespace reflgen::lua {
namespace {

Result<void> push_nested(lua_State* lua, State& state, Ref value, int depth);

Result<void> push_integer(lua_State* lua, const Ref& value) {
    const auto push_bits = [&](auto number) {
        lua_pushinteger(lua, static_cast<lua_Integer>(number));
    };
    return value.type().size() == sizeof(std::uint64_t) && is_unsigned_64(value.type())
               ? value.get<std::uint64_t>().transform(push_bits)
               : value.get<std::int64_t>().transform(push_bits);
}

Result<void> push_string(lua_State* lua, const Ref& value) {
    if (const auto* text = value.as<const std::string>()) {
        push_text(lua, *text);
        return {};
    }
    return value.get<std::string>().transform(
        [&](const std::string& text) { push_text(lua, text); });
}

Result<void> push_table(lua_State* lua, State& state, const Ref& value, int depth) {
    const Kind kind = value.type().kind();
    lua_newtable(lua);
    Result<void> pushed;
    // The key is on top.
    const auto put = [&](const Ref& part) {
        pushed = pushed ? push_nested(lua, state, part, depth + 1) : pushed;
        if (pushed) {
            lua_rawset(lua, -3);
        }
    };
    for (const Field& field : value.type().fields()) {
        if (pushed && !field.property("Link")) {
            push_text(lua, field.name());
            put(*value.field(field));
        }
    }
    lua_Integer position = 0;
    for (const Ref::Entry& pair : value.entries()) {
        if (pushed && kind == Kind::Map) {
            pushed = push_nested(lua, state, pair.key, depth + 1).and_then([&] {
                return lua_rawequal(lua, -1, -1) != 0 && !lua_isnil(lua, -1)
                           ? Result<void>()
                           : Error(ErrorCode::WrongType, "a table cannot have nil or NaN as a key");
            });
        } else if (pushed) {
            lua_pushinteger(lua, ++position);
        }
        put(pair.value);
    }
    for (std::size_t index = 0;
         pushed && kind != Kind::Map && kind != Kind::Set && index < value.size(); ++index) {
        lua_pushinteger(lua, ++position);
        put(*value.element(index));
    }
    return pushed;
}

Result<void> push_held(lua_State* lua, State& state, const Ref& holder, int depth) {
    Access access(state);
    const std::optional<Ref> held = access.content_of(holder).value;
    if (!held) {
        lua_pushnil(lua);
        return access.has_failed() ? access.error() : Result<void>();
    }
    const Kind kind = holder.type().kind();
    return push_nested(lua, state, *held, depth + 1).transform([&] {
        if ((kind == Kind::Pointer || kind == Kind::Variant) &&
            held->type().kind() == Kind::Class) {
            push_text(lua, held->type().name());
            lua_setfield(lua, -2, type_name_key);
        }
    });
}

Result<void> push_nested(lua_State* lua, State& state, Ref value, int depth) {
    if (Result<void> entered = enter_value(lua, state, depth); !entered) {
        return entered;
    }
    switch (value.type().kind()) {
    case Kind::Boolean:
        return value.get<bool>().transform(
            [&](bool is_true) { lua_pushboolean(lua, is_true ? 1 : 0); });
    case Kind::Integer: return push_integer(lua, value);
    case Kind::Float:
        return value.get<double>().transform([&](double number) { lua_pushnumber(lua, number); });
    case Kind::String: return push_string(lua, value);
    // One with no names is an id.
    case Kind::Enum:
        return value.type().enumerators().empty() ? push_integer(lua, value)
                                                  : push_string(lua, value);
    case Kind::Class:
    case Kind::Sequence:
    case Kind::Array:
    case Kind::Tuple:
    case Kind::Set:
    case Kind::Map: return push_table(lua, state, value, depth);
    case Kind::Variant:
    case Kind::Optional:
    case Kind::Pointer:
    case Kind::Adapter: return push_held(lua, state, value, depth);
    case Kind::Value: return push_tree(lua, state, *value.as<const Value>(), depth);
    case Kind::Link:
    case Kind::Opaque: break;
    }
    return Error(ErrorCode::NotReflected,
                 "a table cannot hold a " + std::string(value.type().name()));
}

} // namespace

Result<void> enter_value(lua_State* lua, const State& state, int depth) {
    constexpr int deepest = 200;
    constexpr std::size_t work_per_value = 20;
    constexpr int most_slots = 8;
    state.charge(lua, work_per_value);
    if (depth > deepest || lua_checkstack(lua, most_slots) == 0) {
        return Error(ErrorCode::Limit, "the value is nested over " + std::to_string(deepest) +
                                           " deep; does it hold itself?");
    }
    return {};
}

Result<void> push_value(lua_State* lua, State& state, Ref value) {
    if (is_scalar(value.type().kind())) {
        return push_nested(lua, state, value, 0);
    }
    const NoCollection paused(lua);
    const int top = lua_gettop(lua);
    Result<void> pushed = push_nested(lua, state, value, 0);
    lua_settop(lua, top + (pushed ? 1 : 0));
    return pushed;
}

Result<void> push_owned_copy(lua_State* lua, State& state, Ref value) {
    if (is_scalar(value.type().kind())) {
        return push_value(lua, state, value);
    }
    return shallow_clone(value, state.options.context).and_then([&](Object copy) {
        return push_root(lua, state, box_of(std::move(copy)));
    });
}

Result<void> push_key(lua_State* lua, State& state, Ref key) {
    return key.type().kind() == Kind::Pointer ? push_owned_copy(lua, state, key)
                                              : push_value(lua, state, key);
}

} // namespace reflgen::lua
