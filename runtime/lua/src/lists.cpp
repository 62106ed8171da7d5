// Sequences, arrays and tuples, which count from 1.
#include "references.hpp"
#include "values.hpp"

#include <numeric>

namespace reflgen::lua {
namespace {

/// Null unless the first argument is a list.
Handle* to_list(lua_State* lua, const State& state) {
    Handle* handle = to_handle(lua, 1);
    Access access(state);
    const std::optional<Ref> value = handle != nullptr ? access.resolve(*handle) : std::nullopt;
    const Kind kind = value ? value->type().kind() : Kind::Sequence;
    return kind == Kind::Sequence || kind == Kind::Array || kind == Kind::Tuple ? handle : nullptr;
}

/// `change(list)` returns the number of results.
template <class Change> Result<int> change_list(lua_State* lua, State& state, Change change) {
    Handle* handle = to_list(lua, state);
    if (handle == nullptr) {
        return Error(ErrorCode::WrongType, "expected a list; call its method with a colon");
    }
    Access access(state);
    const std::optional<Ref> list = access.resolve(*handle);
    if (!list) {
        return access.error();
    }
    const Type* element = list->type().element();
    const NoCollection paused(lua, element == nullptr || !is_scalar(element->kind()));
    handle->note_size(list->size());
    const Result<void> changed = change(*list);
    handle->size = list->size();
    const Result<void> stored = changed ? access.commit() : changed;
    if (handle->is_in_key) {
        Access(state).resolve(*handle, true);
    }
    return stored ? Result<int>(0) : stored.error();
}

/// From 0, for an argument that counts from 1 to `count`.
Result<std::size_t> position_at(lua_State* lua, int index, std::size_t count) {
    int is_whole = 0;
    const lua_Integer number =
        lua_type(lua, index) == LUA_TNUMBER ? lua_tointegerx(lua, index, &is_whole) : 0;
    if (is_whole == 0) {
        return Error(ErrorCode::WrongType,
                     std::string("expected an index, found a ") + luaL_typename(lua, index));
    }
    if (number < 1 || static_cast<std::size_t>(number) > count) {
        return Error(ErrorCode::OutOfRange,
                     "the index " + std::to_string(number) +
                         (count == 0 ? " is in an empty list"
                                     : " is not from 1 to " + std::to_string(count)));
    }
    return static_cast<std::size_t>(number) - 1;
}

Result<void> insert_value(lua_State* lua, State& state, const Ref& list, std::size_t position,
                          int value) {
    const std::size_t size = list.size();
    if (list.type().kind() != Kind::Sequence) {
        return list.insert(position).error();
    }
    return read_new_element(lua, state, value, list, position, root_of(own_handle(lua)).box)
        .transform([&] {
            state.charge(lua, size - position);
            if (position < size) {
                move_elements(
                    lua, [&](std::size_t index) { return index < position ? index : index + 1; });
            }
        });
}

Result<void> erase_at(lua_State* lua, const State& state, const Ref& list, std::size_t position) {
    const std::size_t size = list.size();
    return list.erase(position).transform([&] {
        state.charge(lua, size - position);
        move_elements(lua, [&](std::size_t index) -> std::optional<std::size_t> {
            if (index == position) {
                return std::nullopt;
            }
            return index < position ? index : index - 1;
        });
    });
}

Result<int> insert(lua_State* lua, State& state) {
    return change_list(lua, state, [&](const Ref& list) {
        const bool has_index = lua_gettop(lua) > 2;
        lua_settop(lua, has_index ? 3 : 2);
        return (has_index ? position_at(lua, 2, list.size() + 1) : list.size())
            .and_then([&](std::size_t position) {
                return insert_value(lua, state, list, position, lua_gettop(lua));
            });
    });
}

/// Returns a copy of the element, as table.remove returns the element.
Result<int> remove(lua_State* lua, State& state) {
    const bool has_index = !lua_isnoneornil(lua, 2);
    lua_settop(lua, 2);
    return change_list(lua, state,
                       [&](const Ref& list) {
                           if (!has_index && list.size() == 0) {
                               return Result<void>();
                           }
                           return (has_index ? position_at(lua, 2, list.size()) : list.size() - 1)
                               .and_then([&](std::size_t position) {
                                   const NoCollection paused(lua);
                                   if (!push_owned_copy(lua, state, *list.element(position))) {
                                       lua_settop(lua, 2);
                                   }
                                   return erase_at(lua, state, list, position);
                               });
                       })
        .transform([&](int /*none*/) { return lua_gettop(lua) - 2; });
}

Result<int> clear(lua_State* lua, State& state) {
    return change_list(lua, state, [&](const Ref& list) {
        return list.clear().transform(
            [&] { move_elements(lua, [](std::size_t /*index*/) { return std::nullopt; }); });
    });
}

Result<int> swap(lua_State* lua, State& state) {
    return change_list(lua, state, [&](const Ref& list) -> Result<void> {
        const Result<std::size_t> one = position_at(lua, 2, list.size());
        const Result<std::size_t> other = one ? position_at(lua, 3, list.size()) : one;
        return (other ? list.swap_elements(*one, *other) : other.error()).transform([&] {
            move_elements(lua, [&](std::size_t index) {
                return index == *one || index == *other ? *one + *other - index : index;
            });
        });
    });
}

/// Takes the list, and a table of its indices in their new order.
Result<int> reorder(lua_State* lua, State& state) {
    return change_list(lua, state, [&](const Ref& list) -> Result<void> {
        const std::size_t size = list.size();
        if (lua_rawlen(lua, 2) != size) {
            return Error("the list changed while it was sorted");
        }
        // Which old element each place has now, and where each old element is.
        std::vector<std::size_t> held(size);
        std::iota(held.begin(), held.end(), std::size_t{0});
        std::vector<std::size_t> places = held;
        Result<void> swapped;
        for (std::size_t place = 0; swapped && place < size; ++place) {
            lua_rawgeti(lua, 2, static_cast<lua_Integer>(place) + 1);
            const std::size_t from =
                places.at(static_cast<std::size_t>(lua_tointeger(lua, -1)) - 1);
            lua_pop(lua, 1);
            if (swapped = list.swap_elements(place, from); swapped) {
                std::swap(places[held[place]], places[held[from]]);
                std::swap(held[place], held[from]);
            }
        }
        move_elements(lua, [&](std::size_t index) { return places[index]; });
        return swapped;
    });
}

// These call the script, and so hold nothing that has a destructor.

/// Compares two indices by the list and the function that are its upvalues.
int precedes(lua_State* lua) {
    const bool has_function = !lua_isnil(lua, lua_upvalueindex(2));
    lua_pushvalue(lua, lua_upvalueindex(2));
    lua_geti(lua, lua_upvalueindex(1), lua_tointeger(lua, 1));
    lua_geti(lua, lua_upvalueindex(1), lua_tointeger(lua, 2));
    has_function ? lua_call(lua, 2, 1) : lua_pushboolean(lua, lua_compare(lua, -2, -1, LUA_OPLT));
    return 1;
}

int sort(lua_State* lua) {
    luaL_argexpected(lua, to_handle(lua, 1) != nullptr, 1, "list");
    lua_settop(lua, 2);
    const lua_Integer size = luaL_len(lua, 1);
    luaopen_table(lua);
    lua_getfield(lua, -1, "sort");
    if (lua_geti(lua, 1, 1) != LUA_TUSERDATA && !lua_isnil(lua, -1)) {
        // Numbers and strings are sorted as those of a table are.
        lua_copy(lua, 1, -1);
        lua_pushvalue(lua, 2);
        lua_call(lua, 2, 0);
        return 0;
    }
    lua_pop(lua, 1);
    lua_newtable(lua);
    for (lua_Integer index = 1; index <= size; ++index) {
        lua_pushinteger(lua, index);
        lua_rawseti(lua, -2, index);
    }
    lua_copy(lua, -1, 3);
    lua_pushvalue(lua, 1);
    lua_pushvalue(lua, 2);
    lua_pushcclosure(lua, precedes, 2);
    lua_call(lua, 2, 0);
    lua_remove(lua, 2);
    return entry<reorder>(lua);
}

Result<int> get_element(lua_State* lua, State& state) {
    if (lua_type(lua, 2) == LUA_TSTRING) {
        lua_pushvalue(lua, 2);
        return lua_rawget(lua, lua_upvalueindex(2)) != LUA_TNIL
                   ? Result<int>(1)
                   : Error(ErrorCode::UnknownName, "a list has no \"" +
                                                       std::string(text_at(lua, 2)) +
                                                       "\"; it has insert, remove, swap, sort and "
                                                       "clear, and # gives its size");
    }
    int is_whole = 0;
    const lua_Integer number = lua_tointegerx(lua, 2, &is_whole);
    return push_element(lua, state, 1, static_cast<std::size_t>(number) - 1).transform([] {
        return 1;
    });
}

Result<int> set_element(lua_State* lua, State& state) {
    return change_list(lua, state, [&](const Ref& list) {
        const std::size_t size = list.size();
        const bool can_grow = list.type().kind() == Kind::Sequence;
        return position_at(lua, 2, size + (can_grow ? 1 : 0)).and_then([&](std::size_t position) {
            if (position == size) {
                return lua_isnil(lua, 3) ? Result<void>() : insert_value(lua, state, list, size, 3);
            }
            if (can_grow && position + 1 == size && lua_isnil(lua, 3)) {
                return erase_at(lua, state, list, position);
            }
            const Result<void> set = assign_part(lua, state, *list.element(position), 3);
            return set ? set : within("element " + std::to_string(position + 1), set.error());
        });
    });
}

Result<int> next_element(lua_State* lua, State& state) {
    Handle* handle = to_list(lua, state);
    Access access(state);
    const std::optional<Ref> list = handle != nullptr ? access.resolve(*handle) : std::nullopt;
    if (!list) {
        return access.error();
    }
    const auto index = static_cast<std::size_t>(lua_tointeger(lua, 2));
    if (index >= list->size()) {
        return 0;
    }
    lua_pushinteger(lua, static_cast<lua_Integer>(index) + 1);
    return push_element(lua, state, 1, index).transform([] { return 2; });
}

Result<int> all_elements(lua_State* lua, State& /*state*/) {
    push_function(lua, entry<next_element>);
    lua_pushvalue(lua, 1);
    lua_pushinteger(lua, 0);
    return 3;
}

/// Its upvalues are our function and Lua's.
int for_list_or_table(lua_State* lua) {
    lua_pushvalue(lua, lua_upvalueindex(to_handle(lua, 1) != nullptr ? 1 : 2));
    lua_insert(lua, 1);
    lua_call(lua, lua_gettop(lua) - 1, LUA_MULTRET);
    return lua_gettop(lua);
}

void push_list_methods(lua_State* lua) {
    lua_newtable(lua);
    set_function(lua, "insert", entry<insert>);
    set_function(lua, "remove", entry<remove>);
    set_function(lua, "clear", entry<clear>);
    set_function(lua, "swap", entry<swap>);
    set_function(lua, "sort", sort);
}

} // namespace

Result<int> size_of_container(lua_State* lua, State& state) {
    Access access(state);
    const std::optional<Ref> container = access.resolve(own_handle(lua));
    if (!container) {
        return access.error();
    }
    lua_pushinteger(lua, static_cast<lua_Integer>(container->size()));
    return 1;
}

Result<void> push_element(lua_State* lua, State& state, int parent, std::size_t index) {
    Access access(state);
    Handle& handle = *static_cast<Handle*>(lua_touserdata(lua, parent));
    const std::optional<Ref> list = access.resolve(handle);
    if (!list) {
        return access.error();
    }
    const std::size_t size = list->size();
    handle.note_size(size);
    if (index >= size) {
        lua_pushnil(lua);
        return {};
    }
    lua_pushinteger(lua, static_cast<lua_Integer>(index) + 1);
    const int key = lua_gettop(lua);
    const Handle way{.step = Step::Element, .index = index, .made_after = handle.shrinks};
    return push_part(lua, state, access, parent, way, key, *list->element(index)).transform([&] {
        lua_replace(lua, key);
    });
}

void add_list_functions(lua_State* lua) {
    push_list_methods(lua);
    push_function(lua, entry<get_element>, 1);
    lua_setfield(lua, -2, "__index");
    set_function(lua, "__newindex", entry<set_element>);
    set_function(lua, "__len", entry<size_of_container>);
    set_function(lua, "__pairs", entry<all_elements>);
}

void extend_table_library(lua_State* lua) {
    const int top = lua_gettop(lua);
    if (lua_getglobal(lua, "table") == LUA_TTABLE) {
        push_list_methods(lua);
        for (const char* name : {"insert", "remove", "sort"}) {
            lua_getfield(lua, top + 2, name);
            if (lua_getfield(lua, top + 1, name) == LUA_TFUNCTION &&
                lua_tocfunction(lua, -1) != for_list_or_table) {
                lua_pushcclosure(lua, for_list_or_table, 2);
                lua_setfield(lua, top + 1, name);
            }
            lua_settop(lua, top + 2);
        }
    }
    lua_settop(lua, top);
}

} // namespace reflgen::lua
