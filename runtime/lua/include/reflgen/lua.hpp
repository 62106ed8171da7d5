// Gives Lua 5.4 every reflected type. docs/lua.md is the manual.
#pragma once

#include <reflgen/context.hpp>
#include <reflgen/object.hpp>
#include <reflgen/ref.hpp>
#include <reflgen/registry.hpp>
#include <reflgen/result.hpp>

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

struct lua_State;

namespace reflgen::lua {

struct Options {
    /// The types that a script can make. Null means the global registry.
    const Registry* registry = nullptr;
    /// Whether each of those is a global, such as `game.Player`.
    bool sets_globals = true;
    /// For adapters and hooks.
    Context context{};
    /// Is told of the work of copying values, in units of about one instruction of Lua's.
    std::function<void(lua_State*, std::size_t)> charge{};
    /// Gives the C++ value of a userdata of your own, or an empty Object. `wanted` is the type that
    /// it is about to be stored as, or null where any may do.
    std::function<Object(lua_State*, int index, const Type* wanted)> from_userdata{};
};

/// Call it after luaL_openlibs, and again once a plug-in has added types.
void open(lua_State* state, Options options = {});

// Each of these pushes a number, a string, a bool or an enum's name, and else a reference.

/// The value is lent: it must stay where it is until you `forget` it. Its parts may come and go.
void push(lua_State* state, Ref value);
/// The script owns the object.
void push(lua_State* state, Object object);
/// The reference ends with the last other share in `owner`.
void push(lua_State* state, Ref value, const std::shared_ptr<void>& owner);
/// For a value that moves, such as a component. `locate` runs at each use, and is empty once the
/// value is gone.
void push_located(lua_State* state, std::function<std::optional<Ref>()> locate);

template <class T> void push(lua_State* state, std::shared_ptr<T> object) {
    const Ref pointer{object};
    const Result<Ref> held = pointer.value();
    held ? push(state, *held, pointer.owner()) : push(state, Object());
}

/// Ends the references to a value that was lent, and to its parts.
void forget(lua_State* state, Ref value);
/// Ends all references, and destroys the scripts' own objects. Call it before a plug-in is
/// unloaded.
void forget_all(lua_State* state);

/// What the reference at this index leads to now.
Result<Ref> to_ref(lua_State* state, int index);

/// Pushes a copy that is made of plain tables. After an error it has pushed nothing.
Result<void> push_copy(lua_State* state, Ref value);
/// Does what a script's assignment would. After an error the target is as it was.
Result<void> read(lua_State* state, int index, Ref target);
/// Calls a method with the values from `first` to the top of the stack.
Result<Object> invoke(lua_State* state, Ref object, std::string_view name, int first);

/// The text of a file that tells the Lua language server of these types.
std::string definitions(const Registry& registry = Registry::global());

} // namespace reflgen::lua
