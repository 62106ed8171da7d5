#include "function/lua/binding.hpp"

#include "function/framework/world.hpp"
#include "function/lua/interpreter.hpp"
#include "function/lua/object_values.hpp"

#include <lua.hpp>
#include <reflgen/lua.hpp>

#include <stdexcept>

namespace sandbox::lua {
namespace {

// The positions of the arguments.
constexpr int object_argument = 1;
constexpr int path_argument = 2;
constexpr int first_value_argument = 3;

/// Names the path that the script gave.
[[noreturn]] void fail_at_path(lua_State* state, const std::string& cause) {
    luaL_error(state, "%s: %s", lua_tostring(state, path_argument), cause.c_str());
    std::abort();
}

reflgen::Ref follow_path(lua_State* state, std::string_view path) {
    const GameObject* object = to_object(state, object_argument);
    luaL_argexpected(state, object != nullptr, object_argument, "object");
    if (!*object) {
        fail_at_path(state, "the object is gone");
    }
    Interpreter::charge(state, path.size());
    const std::string type_name(path.substr(0, path.find('.')));
    const std::optional<reflgen::Ref> component = object->tryGetComponent(type_name);
    if (!component) {
        fail_at_path(state, '"' + object->name() + "\" has no component \"" + type_name + '"');
    }
    const reflgen::Result<reflgen::Ref> found =
        component->at(path.substr(std::min(type_name.size() + 1, path.size())));
    if (!found) {
        fail_at_path(state, found.error().cause());
    }
    return *found;
}

reflgen::Ref value_at_path(lua_State* state) {
    return follow_path(state, luaL_checkstring(state, path_argument));
}

void check_at_path(lua_State* state, const reflgen::Result<void>& done) {
    if (!done) {
        fail_at_path(state, done.error().cause());
    }
}

void push_value(lua_State* state, reflgen::Ref value) {
    check_at_path(state, reflgen::lua::push_copy(state, value));
}

int get(lua_State* state) {
    push_value(state, value_at_path(state));
    return 1;
}

int get_bool(lua_State* state) {
    const reflgen::Ref value = value_at_path(state);
    if (value.type().kind() != reflgen::Kind::Boolean) {
        fail_at_path(state, "it is a " + std::string(value.type().name()) + ", not a bool");
    }
    push_value(state, value);
    return 1;
}

int set(lua_State* state) {
    luaL_checkany(state, first_value_argument);
    check_at_path(state, reflgen::lua::read(state, first_value_argument, value_at_path(state)));
    return 0;
}

int set_float(lua_State* state) {
    luaL_checktype(state, first_value_argument, LUA_TNUMBER);
    return set(state);
}

reflgen::Result<reflgen::Object> call_method(lua_State* state, reflgen::Ref self,
                                             std::string_view name) try {
    return reflgen::lua::invoke(state, self, name, first_value_argument);
} catch (const std::exception& thrown) {
    return reflgen::Error(thrown.what());
}

int invoke(lua_State* state) {
    const std::string_view path = luaL_checkstring(state, path_argument);
    const std::size_t dot = path.rfind('.');
    if (dot == std::string_view::npos) {
        fail_at_path(state, "expected a path such as Component.method");
    }
    const reflgen::Result<reflgen::Object> result =
        call_method(state, follow_path(state, path.substr(0, dot)), path.substr(dot + 1));
    if (!result) {
        fail_at_path(state, result.error().cause());
    }
    if (const auto* object = result->as<GameObject>()) {
        push_object(state, *object);
    } else if (*result) {
        push_value(state, result->ref());
    } else {
        lua_pushnil(state);
    }
    return 1;
}

int find_object(lua_State* state) {
    const auto& world = *static_cast<const World*>(lua_touserdata(state, lua_upvalueindex(1)));
    Interpreter::charge(state, world.objects().size());
    push_object(state, world.find_object(luaL_checkstring(state, 1)));
    return 1;
}

int has_authority(lua_State* state) {
    const auto& world = *static_cast<const World*>(lua_touserdata(state, lua_upvalueindex(1)));
    lua_pushboolean(state, world.has_authority() ? 1 : 0);
    return 1;
}

reflgen::Object copy_of_object(lua_State* state, int index) {
    const GameObject* object = to_object(state, index);
    return object != nullptr ? reflgen::make_object<GameObject>(*object) : reflgen::Object();
}

} // namespace

void bind(lua_State* state, GameObject owner) {
    reflgen::lua::open(
        state,
        {.sets_globals = false, .charge = Interpreter::charge, .from_userdata = copy_of_object});
    constexpr luaL_Reg functions[] = {
        {"get", get},
        {"get_bool", get_bool},
        {"set", set},
        {"set_float", set_float},
        {"invoke", invoke},
        {"find_object", find_object},
        {"has_authority", has_authority},
        {nullptr, nullptr},
    };
    lua_pushglobaltable(state);
    lua_pushlightuserdata(state, &owner.world());
    luaL_setfuncs(state, functions, 1);
    push_object(state, owner);
    lua_setfield(state, -2, "GameObject");
    lua_pop(state, 1);
}

} // namespace sandbox::lua
