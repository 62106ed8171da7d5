// Handles as Lua values. Each remembers those that were made for its parts, so that a script's own
// changes can tell them what has moved or gone.
#pragma once

#include "handle.hpp"

namespace reflgen::lua {

/// Null for any other value.
Handle* to_handle(lua_State* lua, int index);
/// For the first argument of a metamethod, which no script can reach to call with another.
inline Handle& own_handle(lua_State* lua) { return *static_cast<Handle*>(lua_touserdata(lua, 1)); }

/// Pushes a part of the handle at `parent`: a copy if it is a scalar, and else a reference. `way`
/// has the step, and its field or its index. `key` is the index of what the script calls the part.
Result<void> push_part(lua_State* lua, State& state, Access& access, int parent, Handle way,
                       int key, Ref part, Object entry_key = {});

// Each resolves the handle at `parent`, and calls push_part. Nil stands for a part that is absent.
Result<void> push_field(lua_State* lua, State& state, int parent, const Field& field);
Result<void> push_element(lua_State* lua, State& state, int parent, std::size_t index);
/// `key` is an index on the stack.
Result<void> push_entry(lua_State* lua, State& state, int parent, int key);

/// `box` has a value or a way to locate one. With a `parent`, it is a Lookup from that.
Result<void> push_root(lua_State* lua, State& state, Box box, int parent = 0);
inline Box box_of(Object object) {
    Box box{object.ref()};
    box.owned = std::move(object);
    return box;
}

/// Pushes the reference of a root that a script still has. Returns false, with nothing, if none
/// does.
bool push_known_root(lua_State* lua, const Box& box);
/// Replaces the reference on top. For a root it only pops that, and returns false.
bool replace_by_parent(lua_State* lua);

/// Does a script's assignment of the value at `value` to a part of the handle at index 1, whose key
/// is at index 2.
Result<void> assign_part(lua_State* lua, State& state, Ref part, int value);
/// Ends the reference to that part, if there is one.
void drop_part(lua_State* lua);

/// After a change to the list at index 1. `moved` gives an element's new index, or nothing.
void move_elements(lua_State* lua,
                   const std::function<std::optional<std::size_t>(std::size_t)>& moved);

// metatables.cpp

void push_metatable(lua_State* lua, const Type& type);
/// Whether the table on top is one of those.
bool is_our_metatable(lua_State* lua);

// Each of these fills the metatable on top.
void add_class_functions(lua_State* lua, const Type& type);
void add_list_functions(lua_State* lua);
void add_map_functions(lua_State* lua);

/// The `#` of a list or a map.
Result<int> size_of_container(lua_State* lua, State& state);

/// Makes table.insert, table.remove and table.sort move a list's elements, and not copy them.
void extend_table_library(lua_State* lua);

// search.cpp

/// Pushes a reference to the object that has a `type` at this address, if it lies within the handle
/// at `near`, or within any other root. It never looks at the address.
Result<bool> push_found(lua_State* lua, State& state, int near, const void* address,
                        const Type& type);

} // namespace reflgen::lua
