// Methods: their arguments and their results.
#include "references.hpp"
#include "values.hpp"

#include <reflgen/compare.hpp>

#include <algorithm>
#include <list>

namespace reflgen::lua {
namespace {

/// The values on the stack from `first` on, as C++ takes them.
class Arguments {
public:
    Arguments(lua_State* lua, State& state) : m_lua(lua), m_state(state) {}

    Result<void> read(const Type& owner, std::string_view name, int first) {
        const int count = std::max(lua_gettop(m_lua) + 1 - first, 0);
        for (const Method& method : owner.methods()) {
            std::vector<Parameter> parameters =
                method.name() == name ? method.parameters() : std::vector<Parameter>();
            const auto given = static_cast<std::size_t>(count);
            if (method.name() == name &&
                (parameters.size() == given ||
                 (parameters.size() > given && parameters[given].has_default))) {
                m_overloads.push_back(std::move(parameters));
            }
        }
        for (int position = 0; position < count; ++position) {
            if (const Result<void> added = add(first + position, owner); !added) {
                return within("argument " + std::to_string(position + 1), added.error());
            }
        }
        return {};
    }

    [[nodiscard]] std::span<const Ref> refs() const { return m_refs; }

    /// Empty unless they can all be used again later.
    std::optional<std::vector<Object>> take_copies() {
        return m_values.size() == m_refs.size() ? std::optional(std::move(m_values)) : std::nullopt;
    }

    /// The method may have changed an argument that a getter or an adapter gave.
    Result<void> commit() {
        Result<void> stored;
        for (Access* access : m_changeable) {
            stored = stored ? access->commit() : stored;
        }
        return stored;
    }

private:
    /// Whether the value has no C++ type of its own that would do for such a parameter.
    [[nodiscard]] bool takes_type(int index, const Type& parameter) const {
        const Kind kind = parameter.kind();
        return lua_istable(m_lua, index) || kind == Kind::Pointer || kind == Kind::Variant ||
               kind == Kind::Value || kind == Kind::Adapter ||
               (kind == Kind::Optional && lua_isnil(m_lua, index)) ||
               (lua_isinteger(m_lua, index) != 0 && lua_tointeger(m_lua, index) < 0 &&
                m_overloads.size() == 1 && is_unsigned_64(parameter));
    }

    /// The first overload's type that the value fits, unless another takes it as it is.
    std::optional<Result<Object>> typed(int index) {
        std::optional<Result<Object>> made;
        const std::size_t position = m_refs.size();
        if (std::ranges::all_of(m_overloads, [&](const auto& parameters) {
                return takes_type(index, *parameters[position].type);
            })) {
            for (const std::vector<Parameter>& parameters : m_overloads) {
                if (!made || !*made) {
                    made.emplace(make_value(m_lua, m_state, index, *parameters[position].type));
                }
            }
        }
        return made;
    }

    Result<void> add(int index, const Type& owner) {
        if (std::optional<Result<Object>> made = typed(index)) {
            if (!*made) {
                return made->error();
            }
            m_refs.push_back(m_values.emplace_back(**std::move(made)).ref());
        } else if (Handle* handle = to_handle(m_lua, index)) {
            return add_reference(*handle);
        } else if (lua_isnil(m_lua, index)) {
            // A view with no data is a null pointer.
            m_refs.emplace_back(static_cast<void*>(nullptr), owner);
        } else if (Object scalar = to_scalar(m_lua, m_state, index)) {
            m_refs.push_back(m_values.emplace_back(std::move(scalar)).ref());
        } else {
            return Error(ErrorCode::WrongType, std::string("no method of this name takes a ") +
                                                   luaL_typename(m_lua, index) + " there");
        }
        return {};
    }

    Result<void> add_reference(Handle& handle) {
        Access& access = m_accesses.emplace_back(m_state);
        const std::optional<Ref> value = access.resolve(handle);
        if (!value) {
            return access.error();
        }
        const std::size_t position = m_refs.size();
        if (std::ranges::any_of(m_overloads, [&](const auto& parameters) {
                return parameters[position].is_mutable;
            })) {
            m_changeable.push_back(&access);
        }
        m_refs.push_back(*value);
        return {};
    }

    lua_State* m_lua;
    State& m_state;
    std::vector<std::vector<Parameter>> m_overloads;
    std::vector<Ref> m_refs;
    std::vector<Object> m_values;
    std::list<Access> m_accesses;
    std::vector<Access*> m_changeable;
};

bool has_method(const Type& type, std::string_view name,
                const std::function<bool(const Method&)>& is_wanted) {
    return std::ranges::any_of(type.methods(), [&](const Method& method) {
        return method.name() == name && is_wanted(method);
    });
}

/// Asks the method again at each use, and takes only the same object for an answer.
Box box_of_lookup(const Type& owner, std::string name, std::vector<Object> arguments,
                  const Ref& result) {
    Box box;
    box.locate = [&owner, name = std::move(name), address = result.data(),
                  values = std::make_shared<std::vector<Object>>(std::move(arguments))](
                     const Ref* object) -> std::optional<Ref> {
        std::vector<Ref> refs;
        for (Object& value : *values) {
            refs.push_back(value.ref());
        }
        Result<Object> found =
            object != nullptr ? object->invoke(name, refs) : owner.invoke(name, refs);
        return found && found->is_view() && found->ref().data() == address
                   ? std::optional(found->ref())
                   : std::nullopt;
    };
    return box;
}

/// For a reference or a pointer that a method has returned. `self` is 0 for a static method.
Result<void> push_view(lua_State* lua, State& state, const Type& owner, std::string_view name,
                       Arguments& arguments, const Ref& view, int self) {
    if (is_scalar(view.type().kind())) {
        return push_value(lua, state, view);
    }
    const bool is_lookup = has_method(owner, name, [](const Method& method) {
        return method.property("lua.Lookup").has_value();
    });
    if (const Result<bool> is_found =
            is_lookup ? false : push_found(lua, state, self, view.data(), view.type());
        !is_found || *is_found) {
        return is_found ? Result<void>() : is_found.error();
    }
    if (std::optional<std::vector<Object>> copies =
            is_lookup || has_method(owner, name, &Method::is_const) ? arguments.take_copies()
                                                                    : std::nullopt) {
        return push_root(lua, state,
                         box_of_lookup(owner, std::string(name), *std::move(copies), view), self);
    }
    Result<Object> copy = shallow_clone(view, state.options.context);
    if (!copy) {
        return Error(ErrorCode::NotReflected,
                     "nothing tells how long the " + std::string(view.type().name()) +
                         " that it returns will live; mark it META(lua.Lookup) if it may be called "
                         "again to find that");
    }
    // A change to the copy would be lost, so it is const.
    Box box = box_of(*std::move(copy));
    box.value = Ref(box.owned.ref().data(), view.type());
    return push_root(lua, state, std::move(box));
}

Result<int> push_result(lua_State* lua, State& state, const Type& owner, std::string_view name,
                        Arguments& arguments, Object result, int self) {
    if (!result) {
        lua_pushnil(lua);
        return has_method(owner, name,
                          [](const Method& method) { return method.result() != nullptr; })
                   ? 1
                   : 0;
    }
    const Result<void> pushed =
        result.is_view() ? push_view(lua, state, owner, name, arguments, result.ref(), self)
                         : push_root(lua, state, box_of(std::move(result)));
    return pushed ? Result<int>(1) : within(name, pushed.error());
}

/// Its second upvalue is the name.
Result<int> call_method(lua_State* lua, State& state) {
    const std::string_view name = text_at(lua, lua_upvalueindex(2));
    Handle* handle = to_handle(lua, 1);
    if (handle == nullptr) {
        return Error(ErrorCode::WrongType,
                     "a method is called with a colon, as in object:" + std::string(name) + "()");
    }
    Access access(state);
    const std::optional<Ref> object = access.resolve(*handle);
    if (!object) {
        return access.error();
    }
    const Type& type = object->type();
    Arguments arguments(lua, state);
    if (const Result<void> read = arguments.read(type, name, 2); !read) {
        return within(name, read.error());
    }
    Result<Object> result = object->invoke(name, arguments.refs());
    if (!result) {
        return result.error();
    }
    if (!object->is_const() && has_method(type, name, std::not_fn(&Method::is_const))) {
        if (const Result<void> stored = access.commit(); !stored) {
            return within(name, stored.error());
        }
        Access(state).resolve(*handle, true);
    }
    return arguments.commit().and_then(
        [&] { return push_result(lua, state, type, name, arguments, *std::move(result), 1); });
}

/// Its further upvalues are the names of the type and of the method.
Result<int> call_static_method(lua_State* lua, State& state) {
    const Result<const Type*> type = named_type(state, text_at(lua, lua_upvalueindex(2)));
    if (!type) {
        return type.error();
    }
    const std::string_view name = text_at(lua, lua_upvalueindex(3));
    Arguments arguments(lua, state);
    if (const Result<void> read = arguments.read(**type, name, 1); !read) {
        return within(name, read.error());
    }
    Result<Object> result = (*type)->invoke(name, arguments.refs());
    return (result ? arguments.commit() : result.error()).and_then([&] {
        return push_result(lua, state, **type, name, arguments, *std::move(result), 0);
    });
}

} // namespace

void push_method(lua_State* lua, std::string_view name) {
    push_text(lua, name);
    push_function(lua, entry<call_method>, 1);
}

void push_static_method(lua_State* lua, std::string_view type_name, std::string_view name) {
    push_text(lua, type_name);
    push_text(lua, name);
    push_function(lua, entry<call_static_method>, 2);
}

Result<Object> invoke(lua_State* state, Ref object, std::string_view name, int first) {
    Arguments arguments(state, state_of(state));
    const Result<Ref> held = object.value();
    if (const Result<void> read =
            arguments.read((held ? *held : object).type(), name, lua_absindex(state, first));
        !read) {
        return read.error();
    }
    Result<Object> result = object.invoke(name, arguments.refs());
    // It may lead into an argument, which is about to go.
    if (result && result->is_view() &&
        std::ranges::count(arguments.refs(), result->ref().data(), &Ref::data) > 0 &&
        result->type()->kind() != Kind::Opaque) {
        result = shallow_clone(result->ref(), state_of(state).options.context);
    }
    const Result<void> stored = arguments.commit();
    return stored || !result ? std::move(result) : stored.error();
}

} // namespace reflgen::lua
