#include "function/lua/binding.hpp"

#include "function/framework/world.hpp"
#include "function/gameplay/script_world.hpp"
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

/// It is the first upvalue of each function.
World& world_of(lua_State* state) {
    return *static_cast<World*>(lua_touserdata(state, lua_upvalueindex(1)));
}

reflgen::Object object_as(lua_State* state, int index, const reflgen::Type* wanted) {
    const GameObject* object = to_object(state, index);
    if (object == nullptr) {
        return {};
    }
    if (wanted != nullptr && *wanted == reflgen::type_of<Entity>()) {
        return reflgen::make_object<Entity>(*object);
    }
    return wanted != nullptr && *wanted == reflgen::type_of<ObjectRef>()
               ? reflgen::make_object<ObjectRef>(ObjectRef{object->id()})
               : reflgen::make_object<GameObject>(*object);
}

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

/// Empty unless the value is one of the ways to name an object.
std::optional<GameObject> object_in(World& world, reflgen::Ref value) {
    if (const auto* entity = value.as<const Entity>()) {
        return GameObject(world, *entity);
    }
    if (const auto* ref = value.as<const ObjectRef>()) {
        return world.find_by_id(ref->id);
    }
    return std::nullopt;
}

/// In plain tables. An object is pushed as one, also as a field or an element.
reflgen::Result<void> push_with_objects(lua_State* state, World& world, reflgen::Ref value) {
    if (const std::optional<GameObject> object = object_in(world, value)) {
        push_object(state, *object);
        return {};
    }
    const reflgen::Type& type = value.type();
    if (type.kind() == reflgen::Kind::Optional && value.has_value()) {
        return push_with_objects(state, world, *value.value());
    }
    reflgen::Result<void> pushed = reflgen::lua::push_copy(state, value);
    if (!pushed || !lua_istable(state, -1)) {
        return pushed;
    }
    for (const reflgen::Field& field : type.fields()) {
        const reflgen::Result<reflgen::Ref> part = value.field(field);
        if (const auto object = part ? object_in(world, *part) : std::nullopt) {
            push_object(state, *object);
            lua_setfield(state, -2, std::string(field.name()).c_str());
        }
    }
    for (std::size_t index = 0; type.kind() == reflgen::Kind::Sequence && index < value.size();
         ++index) {
        const std::optional<GameObject> object = object_in(world, *value.element(index));
        if (!object) {
            break;
        }
        push_handle(state, *object);
        lua_rawseti(state, -2, static_cast<lua_Integer>(index) + 1);
    }
    return {};
}

reflgen::Result<void> push_result(lua_State* state, World& world, const reflgen::Object& result) {
    if (result && result.as<GameObject>() == nullptr) {
        return push_with_objects(state, world, result.ref());
    }
    push_object(state, result ? *result.as<GameObject>() : GameObject());
    return {};
}

void push_value(lua_State* state, reflgen::Ref value) {
    check_at_path(state, push_with_objects(state, world_of(state), value));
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
                                             std::string_view name, int first) try {
    return reflgen::lua::invoke(state, self, name, first);
} catch (const std::exception& thrown) {
    return reflgen::Error(thrown.what());
}

int invoke(lua_State* state) {
    const std::string_view path = luaL_checkstring(state, path_argument);
    const std::size_t dot = path.rfind('.');
    if (dot == std::string_view::npos) {
        fail_at_path(state, "expected a path such as Component.method");
    }
    const reflgen::Result<reflgen::Object> result = call_method(
        state, follow_path(state, path.substr(0, dot)), path.substr(dot + 1), first_value_argument);
    check_at_path(state, result ? push_result(state, world_of(state), *result) : result.error());
    return 1;
}

/// The second upvalue is the name of a method of ScriptWorld.
int call_world(lua_State* state) {
    World& world = world_of(state);
    const char* name = lua_tostring(state, lua_upvalueindex(2));
    constexpr std::size_t cost_of_a_call = 200;
    Interpreter::charge(state, std::string_view(name) == "find_object" ? world.objects().size()
                                                                       : cost_of_a_call);
    ScriptWorld gameplay(world);
    const reflgen::Result<reflgen::Object> result =
        call_method(state, reflgen::Ref{gameplay}, name, 1);
    if (const auto pushed = result ? push_result(state, world, *result) : result.error(); !pushed) {
        luaL_error(state, "%s: %s", name, pushed.error().cause().c_str());
    }
    return 1;
}

template <lua_CFunction Function> int unless_rehearsing(lua_State* state) {
    return Interpreter::is_rehearsing(state) ? 0 : Function(state);
}

/// Into the table that is on top, with the world below it.
void set_world_function(lua_State* state, const std::string& name,
                        lua_CFunction call = call_world) {
    lua_pushvalue(state, -2);
    lua_pushstring(state, name.c_str());
    lua_pushcclosure(state, call, 2);
    lua_setfield(state, -2, name.c_str());
}

} // namespace

void bind(lua_State* state, GameObject owner) {
    reflgen::lua::open(
        state, {.sets_globals = false, .charge = Interpreter::charge, .from_userdata = object_as});
    lua_pushlightuserdata(state, &owner.world());
    lua_newtable(state);
    for (const reflgen::Method& method : reflgen::type_of<ScriptWorld>().methods()) {
        const bool is_query = method.result() != nullptr && !method.name().starts_with("spawn");
        set_world_function(state, std::string(method.name()),
                           is_query ? call_world : unless_rehearsing<call_world>);
    }
    lua_setglobal(state, "ScriptWorld");

    constexpr luaL_Reg functions[] = {
        {"get", get},
        {"get_bool", get_bool},
        {"set", unless_rehearsing<set>},
        {"set_float", unless_rehearsing<set_float>},
        {"invoke", unless_rehearsing<invoke>},
        {nullptr, nullptr},
    };
    lua_pushglobaltable(state);
    set_world_function(state, "find_object");
    set_world_function(state, "has_authority");
    lua_pushvalue(state, -2);
    luaL_setfuncs(state, functions, 1);
    push_object(state, owner);
    lua_setfield(state, -2, "GameObject");
    lua_pop(state, 2);
}

} // namespace sandbox::lua
