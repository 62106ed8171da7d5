// Copies values between C++ and Lua.
//
// A class or a map is a table, and a list, a set or a tuple one that counts from 1. An enum is its
// name. An empty pointer or optional is nil, and a pointer's table names its class in "$typeName".
#pragma once

#include "handle.hpp"

#include <reflgen/value.hpp>

#include <algorithm>

namespace reflgen::lua {

inline constexpr auto type_name_key = "$typeName";

inline bool is_scalar(Kind kind) {
    return kind == Kind::Boolean || kind == Kind::Integer || kind == Kind::Float ||
           kind == Kind::String || kind == Kind::Enum;
}

inline bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text,
                               [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
}

/// Lua has no such number. It takes the same bits for a negative one.
inline bool is_unsigned_64(const Type& type) {
    return (type.kind() == Kind::Enum ? *type.element() : type) == type_of<std::uint64_t>();
}

/// Fails if it is too deep. Tables and pointers can hold themselves.
Result<void> enter_value(lua_State* lua, const State& state, int depth);

// values_to_lua.cpp

Result<void> push_value(lua_State* lua, State& state, Ref value);
/// As a scalar, or as an object of the script's own.
Result<void> push_owned_copy(lua_State* lua, State& state, Ref value);
/// In a form by which its map finds it again.
Result<void> push_key(lua_State* lua, State& state, Ref key);

// values_from_lua.cpp. `home` is the root that the target lies in, if it lies in one. After an
// error the target is as it was.

/// Fields that a table leaves out keep their values.
Result<void> read_value(lua_State* lua, State& state, int index, Ref target, const Box* home);
Result<void> read_new_element(lua_State* lua, State& state, int index, Ref list,
                              std::size_t position, const Box* home);
Result<void> read_new_entry(lua_State* lua, State& state, int index, Ref map, Ref key,
                            const Box* home);
Result<Object> make_value(lua_State* lua, State& state, int index, const Type& type);
/// A bool, a number, a string or the host's userdata, as the C++ type that is nearest. Else it is
/// empty.
Object to_scalar(lua_State* lua, const State& state, int index, const Type* wanted = nullptr);
/// It suggests a name that is close.
Error no_such_field(const Ref& object, std::string_view name);
/// Refuses NaN, and text that is not UTF-8.
Result<void> check_can_be_saved(const Object& scalar);

// trees.cpp

Result<void> push_tree(lua_State* lua, const State& state, const Value& tree, int depth);
/// Takes the value on top.
Result<Value> to_tree(lua_State* lua, const State& state, int depth);
/// The size of the table on top. Empty unless its keys are 1, 2 and so on.
std::optional<std::size_t> list_size(lua_State* lua);

// calls.cpp

/// Pushes the function for the methods of this name. It takes their object first.
void push_method(lua_State* lua, std::string_view name);
/// For the static ones of the type that the registry has under this name.
void push_static_method(lua_State* lua, std::string_view type_name, std::string_view name);

} // namespace reflgen::lua
