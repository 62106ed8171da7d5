// A table for each class and enum, with its constructor, static methods or enumerators.
#include "names.hpp"
#include "references.hpp"
#include "values.hpp"

namespace reflgen::lua {
namespace {

/// Takes nothing, a table, an object to copy, or the first fields in order. Its second upvalue is
/// the type's name.
Result<int> construct(lua_State* lua, State& state) {
    const Result<const Type*> found = named_type(state, text_at(lua, lua_upvalueindex(2)));
    if (!found) {
        return found.error();
    }
    const Type& type = **found;
    const auto count = static_cast<std::size_t>(lua_gettop(lua));
    Handle* handle = to_handle(lua, 1);
    const std::optional<Ref> given =
        handle != nullptr ? Access(state).resolve(*handle) : std::nullopt;
    const bool is_whole = lua_istable(lua, 1) || (given && handle->type->is_a(type));
    if (count != 1 || !is_whole) {
        if (count > type.fields().size()) {
            return Error(ErrorCode::WrongType, std::string(type.name()) + " has only " +
                                                   std::to_string(type.fields().size()) +
                                                   " fields");
        }
        lua_newtable(lua);
        for (std::size_t position = 0; position < count; ++position) {
            push_text(lua, type.fields()[position].name());
            lua_pushvalue(lua, static_cast<int>(position) + 1);
            lua_rawset(lua, -3);
        }
    }
    Result<Object> made = make_value(lua, state, -1, type);
    const Result<void> pushed =
        made ? push_root(lua, state, box_of(*std::move(made))) : made.error();
    return pushed ? Result<int>(1) : within(type.name(), pushed.error());
}

Result<int> call_type(lua_State* lua, State& state) {
    lua_settop(lua, std::max(lua_gettop(lua), 1));
    lua_remove(lua, 1);
    return construct(lua, state);
}

Result<int> refuse_enumerator(lua_State* lua, State& state) {
    return named_type(state, text_at(lua, lua_upvalueindex(2)))
        .and_then([&](const Type* type) -> Result<int> {
            // To convert the name gives the error with the choices.
            const Result<Object> value = make_value(lua, state, 2, *type);
            lua_pushvalue(lua, 2);
            return value ? Result<int>(1) : value.error();
        });
}

/// Each function has the type's name as an upvalue.
void add_function(lua_State* lua, const char* key, lua_CFunction function, const Type& type) {
    push_text(lua, type.name());
    push_function(lua, function, 1);
    lua_setfield(lua, -2, key);
}

void push_type_table(lua_State* lua, const Type& type) {
    lua_newtable(lua);
    for (const Enumerator& enumerator : type.enumerators()) {
        push_text(lua, enumerator.name());
        lua_pushvalue(lua, -1);
        lua_rawset(lua, -3);
    }
    if (type.kind() == Kind::Class) {
        add_function(lua, "new", entry<construct>, type);
    }
    for (const Method& method : type.methods()) {
        if (method.is_static()) {
            push_text(lua, method.name());
            push_static_method(lua, type.name(), method.name());
            lua_rawset(lua, -3);
        }
    }
    lua_newtable(lua);
    type.kind() == Kind::Class ? add_function(lua, "__call", entry<call_type>, type)
                               : add_function(lua, "__index", entry<refuse_enumerator>, type);
    lua_setmetatable(lua, -2);
}

/// It replaces nothing that is there.
void add_global(lua_State* lua, const Type& type) {
    const std::vector<std::string_view> path = path_of(type);
    lua_pushglobaltable(lua);
    for (std::size_t level = 0; level < path.size() && lua_istable(lua, -1); ++level) {
        push_text(lua, path[level]);
        if (lua_rawget(lua, -2) == LUA_TNIL) {
            lua_pop(lua, 1);
            level + 1 == path.size() ? push_type_table(lua, type) : lua_newtable(lua);
            push_text(lua, path[level]);
            lua_pushvalue(lua, -2);
            lua_rawset(lua, -4);
        }
        lua_remove(lua, -2);
    }
    lua_pop(lua, 1);
}

} // namespace

void open(lua_State* state, Options options) {
    State& own = state_of(state);
    own.options = std::move(options);
    extend_table_library(state);
    for (const Type* type :
         own.options.sets_globals ? own.registry().types() : std::vector<const Type*>()) {
        add_global(state, *type);
    }
}

} // namespace reflgen::lua
