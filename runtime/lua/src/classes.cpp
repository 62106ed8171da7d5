// The fields of a class.
#include "references.hpp"
#include "values.hpp"

#include <cmath>
#include <utility>

namespace reflgen::lua {
namespace {

/// What the table of a class's members has for a field. For a method it has a function.
struct Member {
    /// The commonest types need no look at the Type.
    enum class Quick : std::uint8_t { None, Float, Double, Int, Bool, String };

    const Field* field;
    const Type* type;
    Quick quick;
    bool is_key;
};

Member member_of(const Field& field) {
    using enum Member::Quick;
    const Type& type = field.type();
    Member member{&field, &type, None, field.property("Key").has_value()};
    for (const auto& [quick, other] :
         {std::pair(Float, &type_of<float>()), std::pair(Double, &type_of<double>()),
          std::pair(Int, &type_of<int>()), std::pair(Bool, &type_of<bool>()),
          std::pair(String, &type_of<std::string>())}) {
        member.quick = &type == other ? quick : member.quick;
    }
    return member;
}

/// Under the key at index 2. A field has several names, so each is added when it is first used.
void add_member(lua_State* lua, const Field& field) {
    lua_pushvalue(lua, 2);
    ::new (lua_newuserdatauv(lua, sizeof(Member), 0)) Member(member_of(field));
    lua_rawset(lua, lua_upvalueindex(2));
}

Error about(const Field& field, const Error& error) {
    return within(std::string(field.owner().name()) + '.' + std::string(field.name()), error);
}

/// Takes the handle at index 1, the key at 2, and the member that it stands for.
template <class Use>
Result<int> with_field(lua_State* lua, State& state, bool takes_method, Use use) {
    Access access(state);
    Handle& handle = own_handle(lua);
    std::optional<Ref> object = access.resolve(handle);
    if (!object) [[unlikely]] {
        return access.error();
    }
    lua_pushvalue(lua, 2);
    const int kind = lua_rawget(lua, lua_upvalueindex(2));
    if (kind == LUA_TFUNCTION && takes_method) {
        return 1;
    }
    if (kind == LUA_TUSERDATA) [[likely]] {
        const auto& member = *static_cast<const Member*>(lua_touserdata(lua, -1));
        return use(access, member, *object->field(*member.field));
    }
    const Field* field = object->type().find_field(text_at(lua, 2));
    if (field == nullptr) {
        return no_such_field(*object, text_at(lua, 2));
    }
    // This may run a finalizer, so the object is found anew.
    add_member(lua, *field);
    lua_pop(lua, 1);
    return with_field(lua, state, takes_method, use);
}

Result<int> get_field(lua_State* lua, State& state) {
    return with_field(
        lua, state, true,
        [&](Access& access, const Member& member, const Ref& part) -> Result<int> {
            switch (&part.type() == member.type ? member.quick : Member::Quick::None) {
            case Member::Quick::Float: lua_pushnumber(lua, double{*part.get<float>()}); return 1;
            case Member::Quick::Double: lua_pushnumber(lua, *part.get<double>()); return 1;
            case Member::Quick::Int: lua_pushinteger(lua, *part.get<int>()); return 1;
            case Member::Quick::Bool: lua_pushboolean(lua, *part.get<bool>() ? 1 : 0); return 1;
            case Member::Quick::String:
                push_text(lua, *static_cast<const std::string*>(part.data()));
                return 1;
            case Member::Quick::None: break;
            }
            const Handle way{
                .step = Step::Field, .is_in_key = member.is_key, .field = member.field};
            const Result<void> pushed = push_part(lua, state, access, 1, way, 2, part);
            return pushed ? Result<int>(1) : about(*member.field, pushed.error());
        });
}

/// Returns false for all that read_value must look at.
bool set_quickly(lua_State* lua, const Member& member, const Ref& part) {
    using enum Member::Quick;
    const Member::Quick quick =
        &part.type() == member.type && !part.is_const() ? member.quick : None;
    const int given = lua_type(lua, 3);
    if (quick == String && given == LUA_TSTRING && is_ascii(text_at(lua, 3))) {
        static_cast<std::string*>(const_cast<void*>(part.data()))->assign(text_at(lua, 3));
        return true;
    }
    if (given != LUA_TNUMBER) {
        return quick == Bool && given == LUA_TBOOLEAN && part.set(lua_toboolean(lua, 3) != 0);
    }
    if (quick == Int) {
        int is_whole = 0;
        const lua_Integer number = lua_tointegerx(lua, 3, &is_whole);
        return is_whole != 0 && std::in_range<int>(number) && part.set(static_cast<int>(number));
    }
    const double number = lua_tonumber(lua, 3);
    return std::abs(number) <= double{std::numeric_limits<float>::max()} &&
           (quick == Float ? part.set(static_cast<float>(number)).has_value()
                           : quick == Double && part.set(number));
}

Result<int> set_field(lua_State* lua, State& state) {
    return with_field(
        lua, state, false,
        [&](Access& access, const Member& member, const Ref& part) -> Result<int> {
            const auto set_slowly = [&] {
                const NoCollection paused(lua, !is_scalar(part.type().kind()));
                return assign_part(lua, state, part, 3).and_then([&] { return access.commit(); });
            };
            const Result<void> set =
                set_quickly(lua, member, part) ? access.commit() : set_slowly();
            if (member.is_key || own_handle(lua).is_in_key) [[unlikely]] {
                Access(state).resolve(own_handle(lua), true);
            }
            return set ? Result<int>(0) : about(*member.field, set.error());
        });
}

/// Its second upvalue is the position of the next field.
Result<int> next_field(lua_State* lua, State& state) {
    Handle* handle = to_handle(lua, 1);
    Access access(state);
    const std::optional<Ref> object = handle != nullptr ? access.resolve(*handle) : std::nullopt;
    if (!object) {
        return access.error();
    }
    const std::span<const Field> fields = object->type().fields();
    for (auto position = static_cast<std::size_t>(lua_tointeger(lua, lua_upvalueindex(2)));
         position < fields.size(); ++position) {
        lua_pushinteger(lua, static_cast<lua_Integer>(position) + 1);
        lua_replace(lua, lua_upvalueindex(2));
        lua_settop(lua, 1);
        push_text(lua, fields[position].name());
        if (const Result<void> pushed = push_field(lua, state, 1, fields[position]); !pushed) {
            return about(fields[position], pushed.error());
        }
        if (!lua_isnil(lua, -1)) {
            return 2;
        }
    }
    return 0;
}

Result<int> all_fields(lua_State* lua, State& /*state*/) {
    lua_pushinteger(lua, 0);
    push_function(lua, entry<next_field>, 1);
    lua_pushvalue(lua, 1);
    return 2;
}

} // namespace

Result<void> push_field(lua_State* lua, State& state, int parent, const Field& field) {
    push_text(lua, field.name());
    const int key = lua_gettop(lua);
    Access access(state);
    const std::optional<Ref> object = access.resolve(*to_handle(lua, parent));
    const Result<Ref> part = object ? object->field(field) : access.error();
    const Handle way{.step = Step::Field, .is_in_key = member_of(field).is_key, .field = &field};
    return (part ? push_part(lua, state, access, parent, way, key, *part) : part.error())
        .transform([&] { lua_replace(lua, key); });
}

void add_class_functions(lua_State* lua, const Type& type) {
    lua_newtable(lua);
    for (const Method& method : type.methods()) {
        if (type.find_field(method.name()) == nullptr) {
            push_text(lua, method.name());
            push_method(lua, method.name());
            lua_rawset(lua, -3);
        }
    }
    lua_pushvalue(lua, -1);
    push_function(lua, entry<get_field>, 1);
    lua_setfield(lua, -3, "__index");
    push_function(lua, entry<set_field>, 1);
    lua_setfield(lua, -2, "__newindex");
    set_function(lua, "__pairs", entry<all_fields>);
}

} // namespace reflgen::lua
