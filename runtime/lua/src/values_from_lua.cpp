#include "references.hpp"
#include "values.hpp"

#include <reflgen/compare.hpp>
#include <reflgen/json.hpp>
#include <reflgen/to_value.hpp>

#include <algorithm>
#include <cmath>
#include <list>

namespace reflgen::lua {
namespace {

using Status = Result<void>;

/// Reads one Lua value, first into a scratch value and then into the target. Each function takes
/// the value on top of the stack, and after an error may leave more.
class Reader {
public:
    Reader(lua_State* lua, State& state, int index, const Box* home)
        : m_lua(lua), m_state(state), m_context(state.options.context),
          m_index(lua_absindex(lua, index)), m_home(home) {}

    /// After an error, the target is partly written.
    Status read(const Ref& target) {
        const int top = lua_gettop(m_lua);
        lua_pushvalue(m_lua, m_index);
        Status status = read_top(target, 0);
        lua_settop(m_lua, top);
        const ErrorCode code = status ? ErrorCode::WrongType : status.error().code();
        if ((code != ErrorCode::NotCreatable && code != ErrorCode::ReadOnly) ||
            !lua_istable(m_lua, m_index)) {
            return status;
        }
        // Only a format's reader calls constructors, and so fills const fields.
        const Status built = tree().and_then(
            [&](const Value& data) { return from_value_into(data, target, options()); });
        return built || code == ErrorCode::NotCreatable ? built : status;
    }

    Result<Object> make(const Type& type) {
        if (Result<Object> made = type.create()) {
            const Status status = read(made->ref());
            return status ? std::move(made) : status.error();
        }
        return tree().and_then([&](Value data) {
            Registry only;
            only.add(type);
            ReadOptions own = options();
            own.registry = m_state.registry().find(type.name()) != nullptr ? own.registry : &only;
            return from_value<Object>(
                Value::Members{{type_name_key, type.name()}, {"$context", std::move(data)}}, own);
        });
    }

private:
    /// What a reference led to before anything was changed, since it may lie within the target.
    struct Source {
        Ref original;
        std::shared_ptr<void> owner;
        bool may_be_linked;
        Object copy{};
        Object link{};
    };

    [[nodiscard]] ReadOptions options() const {
        return {.strict = true, .registry = m_state.options.registry, .context = m_context};
    }

    Result<Value> tree() {
        const int top = lua_gettop(m_lua);
        lua_pushvalue(m_lua, m_index);
        Result<Value> data = to_tree(m_lua, m_state, 0);
        lua_settop(m_lua, top);
        return data;
    }

    Error mismatch(const Ref& target) {
        return {ErrorCode::WrongType, "expected " + std::string(target.type().name()) + ", found " +
                                          (lua_isnil(m_lua, -1) ? "" : "a ") +
                                          luaL_typename(m_lua, -1)};
    }

    /// Reads the top into a part of the target, and pops it.
    Status pop_into(const Result<Ref>& part, std::string_view name, int depth) {
        const Status status = part ? read_top(*part, depth + 1) : part.error();
        lua_pop(m_lua, 1);
        return status ? status : within(name, status.error());
    }

    Status read_scalar(const Ref& target) {
        Object given;
        if (lua_type(m_lua, -1) == LUA_TNUMBER && target.type().kind() == Kind::Float) {
            given = make_object<double>(lua_tonumber(m_lua, -1));
        } else if (lua_isinteger(m_lua, -1) != 0 && is_unsigned_64(target.type())) {
            given =
                make_object<std::uint64_t>(static_cast<std::uint64_t>(lua_tointeger(m_lua, -1)));
        } else {
            given = to_scalar(m_lua, m_state, -1, &target.type());
        }
        if (!given) {
            return mismatch(target);
        }
        const Status written =
            check_can_be_saved(given).and_then([&] { return target.set(given.ref(), m_context); });
        return !written && written.error().code() == ErrorCode::WrongType ? mismatch(target)
                                                                          : written;
    }

    Status read_class(const Ref& target, int depth) {
        for (lua_pushnil(m_lua); lua_next(m_lua, -2) != 0;) {
            if (lua_type(m_lua, -2) != LUA_TSTRING) {
                return Error(ErrorCode::WrongType, "the keys of a " +
                                                       std::string(target.type().name()) +
                                                       " are the names of its fields");
            }
            const std::string_view name = text_at(m_lua, -2);
            const Field* field = target.type().find_field(name);
            if (name == type_name_key) {
                lua_pop(m_lua, 1);
            } else if (Status status = pop_into(field != nullptr ? target.field(*field)
                                                                 : no_such_field(target, name),
                                                name, depth);
                       !status) {
                return status;
            }
        }
        return {};
    }

    /// Pops a key, and adds it to a set or a map.
    Result<Ref> pop_key(const Ref& target, int depth) {
        const Type& type = target.type();
        Result<Object> key = (type.kind() == Kind::Map ? type.key() : type.element())->create();
        const Status status = key ? pop_into(key->ref(), "a key", depth) : key.error();
        return status ? target.insert_key(key->ref()) : status.error();
    }

    Status read_map(const Ref& target, int depth) {
        Status status = target.clear();
        for (lua_pushnil(m_lua); status && lua_next(m_lua, -2) != 0;) {
            lua_pushvalue(m_lua, -2);
            status = pop_into(pop_key(target, depth), "an entry", depth);
        }
        return status;
    }

    Status read_list(const Ref& target, int depth) {
        const std::optional<std::size_t> size = list_size(m_lua);
        if (!size) {
            return Error(ErrorCode::WrongType,
                         "expected a list that counts from 1, found other keys");
        }
        const Kind kind = target.type().kind();
        Status status;
        if (kind == Kind::Sequence || kind == Kind::Set) {
            status = target.clear();
        } else if (size != target.size()) {
            status = Error(ErrorCode::WrongType, "expected " + std::to_string(target.size()) +
                                                     " elements, found " + std::to_string(*size));
        }
        if (status && kind == Kind::Sequence) {
            status = target.resize(*size);
        }
        for (std::size_t index = 0; status && index < *size; ++index) {
            lua_rawgeti(m_lua, -1, static_cast<lua_Integer>(index) + 1);
            if (kind != Kind::Set) {
                status =
                    pop_into(target.element(index), "element " + std::to_string(index + 1), depth);
            } else if (const Result<Ref> added = pop_key(target, depth); !added) {
                status = added.error();
            }
        }
        return status;
    }

    /// Empty unless the top is a table that names its class.
    std::string given_type_name() {
        std::string name;
        if (lua_istable(m_lua, -1)) {
            // By its keys, since to push the one that we want could run a finalizer.
            for (lua_pushnil(m_lua); lua_next(m_lua, -2) != 0; lua_pop(m_lua, 1)) {
                name = text_at(m_lua, -2) == type_name_key ? text_at(m_lua, -1) : name;
            }
        }
        return name;
    }

    Status read_as(const Ref& holder, const Type& type, int depth) {
        const Result<Ref> old = holder.value();
        const bool has_one = old && old->type() == type;
        if (has_one && !holder.type().is_shared()) {
            return read_top(*old, depth + 1);
        }
        // As in Lua, a table makes a new object. A shared one may hold the very value being filled.
        const Result<Object> before = has_one ? shallow_clone(*old, m_context) : Object();
        const Result<Ref> held = before ? holder.emplace(type) : before.error();
        return held
            .and_then([&](const Ref& fresh) {
                return has_one ? assign(fresh, before->ref(), m_context) : Status();
            })
            .and_then([&] { return read_top(*held, depth + 1); });
    }

    /// A table is tried once for each type, or nested variants would take exponential time.
    bool fits(const Type& type, int depth) {
        const int top = lua_gettop(m_lua);
        const std::pair key(lua_topointer(m_lua, -1), &type);
        if (const auto known = m_fits.find(key); known != m_fits.end()) {
            return known->second;
        }
        Result<Object> trial = type.create();
        const bool does = trial && read_top(trial->ref(), depth + 1);
        lua_settop(m_lua, top);
        if (lua_istable(m_lua, -1)) {
            m_fits.emplace(key, does);
        }
        return does;
    }

    /// Takes the first alternative that the value fits.
    Status read_variant(const Ref& variant, int depth) {
        std::vector<const Type*> alternatives(variant.type().parts().begin(),
                                              variant.type().parts().end());
        // A table of some fields is for the class that is there.
        if (const Result<Ref> held = variant.value(); held && lua_istable(m_lua, -1)) {
            alternatives.insert(alternatives.begin(), &held->type());
        }
        for (const Type* alternative : alternatives) {
            if (fits(*alternative, depth)) {
                return read_as(variant, *alternative, depth);
            }
        }
        return mismatch(variant);
    }

    Status read_held(const Ref& holder, int depth) {
        if (lua_isnil(m_lua, -1)) {
            return holder.clear();
        }
        if (const std::string name = given_type_name(); !name.empty()) {
            return named_type(m_state, name).and_then([&](const Type* named) {
                return read_as(holder, *named, depth);
            });
        }
        if (holder.type().kind() == Kind::Variant) {
            return read_variant(holder, depth);
        }
        const Result<Ref> old = holder.value();
        const Type* type = old ? &old->type() : holder.type().element();
        return type != nullptr ? read_as(holder, *type, depth)
                               : Error(ErrorCode::MissingKey, "the table needs a \"$typeName\"");
    }

    Status read_adapted(const Ref& target, int depth) {
        // The host's own value may have no saved form, as a handle has none.
        if (lua_isuserdata(m_lua, -1) != 0 && to_handle(m_lua, -1) == nullptr) {
            if (const Object given = to_scalar(m_lua, m_state, -1, &target.type());
                given && *given.type() == target.type()) {
                return target.set(given.ref(), m_context);
            }
        }
        Result<Object> saved = target.type().element()->create();
        if (!saved) {
            return saved.error();
        }
        if (lua_istable(m_lua, -1)) {
            // It may have no saved form yet, and then the table is all there is.
            static_cast<void>(saved->ref().set(target, m_context));
        }
        return read_top(saved->ref(), depth + 1).and_then([&] {
            return target.set(saved->ref(), m_context);
        });
    }

    Result<Source*> source_of(Handle& handle) {
        if (const auto known = m_sources.find(&handle); known != m_sources.end()) {
            return &known->second;
        }
        Access& access = m_accesses.emplace_back(m_state);
        const std::optional<Ref> value = access.resolve(handle);
        if (!value) {
            return access.error();
        }
        const Box* root = root_of(handle).box;
        std::shared_ptr<void> owner = handle.step == Step::Root ? access.owner() : nullptr;
        if (handle.step == Step::Root && root->value && !owner) {
            owner = root->value->owner();
        }
        const bool may_be_linked = !access.is_converted() && (!root->owned || root == m_home);
        return &m_sources.emplace(&handle, Source{*value, std::move(owner), may_be_linked})
                    .first->second;
    }

    static Status read_link(const Ref& link, Source& source) {
        if (!source.may_be_linked) {
            return Error(ErrorCode::WrongType, "a link cannot lead to a copy, or to an object that "
                                               "Lua may collect; store the object first");
        }
        if (!source.link || *source.link.type() != link.type()) {
            source.link = *link.type().create();
            if (Status status = source.link.ref().point_at(source.original); !status) {
                source.link = {};
                return status;
            }
        }
        return link.set(source.link.ref());
    }

    Status read_reference(const Ref& target, Source& source) {
        const Kind kind = target.type().kind();
        if (kind == Kind::Link) {
            return read_link(target, source);
        }
        if (kind == Kind::Pointer && source.owner &&
            target.point_at(source.original, source.owner)) {
            return {};
        }
        if (!source.copy) {
            Result<Object> copy = shallow_clone(source.original, m_context);
            if (!copy) {
                return copy.error();
            }
            source.copy = *std::move(copy);
        }
        const Ref value = source.copy.ref();
        const bool is_holder = kind == Kind::Pointer || kind == Kind::Variant ||
                               (kind == Kind::Optional && *target.type().element() == value.type());
        if (is_holder && !target.is_const() &&
            (kind != Kind::Optional || target.can_emplace(value.type()))) {
            return target.emplace(value.type()).and_then([&](const Ref& held) {
                return assign(held, value, m_context);
            });
        }
        return target.type() == value.type() ? assign(target, value, m_context)
                                             : target.set(value, m_context);
    }

    /// It is made once, since the references in it may lead into the target.
    Status read_tree(const Ref& target, int depth) {
        const void* identity = lua_topointer(m_lua, -1);
        if (const auto known = m_trees.find(identity); known != m_trees.end()) {
            return target.set(known->second);
        }
        return to_tree(m_lua, m_state, depth).and_then([&](const Value& data) {
            if (identity != nullptr) {
                m_trees.emplace(identity, data);
            }
            return target.set(data);
        });
    }

    Status read_top(const Ref& target, int depth) {
        if (Status entered = enter_value(m_lua, m_state, depth); !entered) {
            return entered;
        }
        const Kind kind = target.type().kind();
        if (Handle* handle = to_handle(m_lua, -1);
            handle != nullptr && kind != Kind::Value && kind != Kind::Adapter) {
            return source_of(*handle).and_then(
                [&](Source* source) { return read_reference(target, *source); });
        }
        const bool is_table = lua_istable(m_lua, -1);
        switch (kind) {
        case Kind::Class: return is_table ? read_class(target, depth) : read_scalar(target);
        case Kind::Map: return is_table ? read_map(target, depth) : mismatch(target);
        case Kind::Sequence:
        case Kind::Array:
        case Kind::Tuple:
        case Kind::Set: return is_table ? read_list(target, depth) : mismatch(target);
        case Kind::Variant:
        case Kind::Optional:
        case Kind::Pointer: return read_held(target, depth);
        case Kind::Link: return lua_isnil(m_lua, -1) ? target.clear() : mismatch(target);
        case Kind::Adapter: return read_adapted(target, depth);
        case Kind::Value: return read_tree(target, depth);
        default: return read_scalar(target);
        }
    }

    lua_State* m_lua;
    State& m_state;
    const Context& m_context;
    int m_index;
    const Box* m_home;
    std::list<Access> m_accesses;
    std::map<const Handle*, Source> m_sources;
    std::map<std::pair<const void*, const Type*>, bool> m_fits;
    std::map<const void*, Value> m_trees;
};

} // namespace

Error no_such_field(const Ref& object, std::string_view name) {
    const bool is_name = !name.empty() && name.find_first_of(".[") == std::string_view::npos;
    return is_name && object.type().kind() == Kind::Class
               ? object.at(name).error()
               : Error(ErrorCode::UnknownName,
                       std::string(object.type().name()) + " has no such field");
}

Object to_scalar(lua_State* lua, const State& state, int index, const Type* wanted) {
    switch (lua_type(lua, index)) {
    case LUA_TBOOLEAN: return make_object<bool>(lua_toboolean(lua, index) != 0);
    case LUA_TNUMBER:
        return lua_isinteger(lua, index) != 0 ? make_object<std::int64_t>(lua_tointeger(lua, index))
                                              : make_object<double>(lua_tonumber(lua, index));
    case LUA_TSTRING:
        state.charge(lua, text_at(lua, index).size() / sizeof(std::uint64_t));
        return make_object<std::string>(text_at(lua, index));
    default:
        return state.options.from_userdata ? state.options.from_userdata(lua, index, wanted)
                                           : Object();
    }
}

Status check_can_be_saved(const Object& scalar) {
    if (const auto* number = scalar.as<double>(); number != nullptr && std::isnan(*number)) {
        return Error(ErrorCode::OutOfRange, "the number is NaN");
    }
    if (const auto* text = scalar.as<std::string>();
        text != nullptr && !is_ascii(*text) && !json::write(*text)) {
        return Error(ErrorCode::Encoding, "the string is not UTF-8, so it could not be saved");
    }
    return {};
}

Status read_value(lua_State* lua, State& state, int index, Ref target, const Box* home) {
    if (target.is_const()) {
        return Error(ErrorCode::ReadOnly, "the value is const");
    }
    Reader reader(lua, state, index, home);
    const Kind kind = target.type().kind();
    // These are changed in one step, or not at all.
    if (is_scalar(kind) || kind == Kind::Adapter || kind == Kind::Value || lua_isnil(lua, index) ||
        to_handle(lua, index) != nullptr) {
        return reader.read(target);
    }
    const bool is_refilled = kind == Kind::Sequence || kind == Kind::Set || kind == Kind::Map;
    Result<Object> scratch =
        is_refilled ? target.type().create() : shallow_clone(target, state.options.context);
    return (scratch ? reader.read(scratch->ref()) : scratch.error()).and_then([&] {
        return reader.read(target);
    });
}

Status read_new_element(lua_State* lua, State& state, int index, Ref list, std::size_t position,
                        const Box* home) {
    Reader reader(lua, state, index, home);
    return reader.make(*list.type().element())
        .and_then([&](const Object& /*scratch*/) { return list.insert(position); })
        .and_then([&](const Ref& element) { return reader.read(element); });
}

Status read_new_entry(lua_State* lua, State& state, int index, Ref map, Ref key, const Box* home) {
    Reader reader(lua, state, index, home);
    return reader.make(*map.type().element())
        .and_then([&](const Object& /*scratch*/) { return map.insert_key(key); })
        .and_then([&](const Ref& value) { return reader.read(value); });
}

Result<Object> make_value(lua_State* lua, State& state, int index, const Type& type) {
    return Reader(lua, state, index, nullptr).make(type);
}

} // namespace reflgen::lua
