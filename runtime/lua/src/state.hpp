// What the binding keeps in a Lua state, and how its functions are called.
#pragma once

#include <reflgen/lua.hpp>

#include <lua.hpp>

#include <exception>
#include <map>

static_assert(LUA_VERSION_NUM >= 504, "ReflGen::lua needs Lua 5.4 or later");

namespace reflgen::lua {

/// What a handle needs that has a destructor. Only a few handles have one, since a finalizer is
/// slow.
struct Box {
    /// Of a root that is lent, owned or watched.
    std::optional<Ref> value{};
    /// A root, or the key of an entry.
    Object owned{};
    bool is_watched = false;
    std::weak_ptr<void> watched{};
    /// Takes the parent's value, if there is a parent.
    std::function<std::optional<Ref>(const Ref*)> locate{};
    std::optional<std::multimap<const void*, Box*>::iterator> entry{};
};

struct State {
    Options options;
    /// All that live, by the address of their value if that is known.
    std::multimap<const void*, Box*> boxes;
    std::map<std::pair<const Type*, const Type*>, bool> may_hold;

    [[nodiscard]] const Registry& registry() const {
        return options.registry != nullptr ? *options.registry : Registry::global();
    }

    void charge(lua_State* lua, std::size_t work) const {
        if (options.charge) {
            options.charge(lua, work);
        }
    }
};

void empty_box(State& state, Box& box);
void empty_boxes(State& state);

/// A script holds only a type's name, since a plug-in may take the type away.
inline Result<const Type*> named_type(const State& state, std::string_view name) {
    const Type* type = state.registry().find(name);
    return type != nullptr
               ? Result<const Type*>(type)
               : Error(ErrorCode::UnknownType, "there is no type \"" + std::string(name) + '"' +
                                                   (name.find('.') != std::string_view::npos
                                                        ? "; a type's name has :: for dots"
                                                        : ""));
}

/// Our tables in Lua's registry.
enum class Store : std::uint8_t {
    /// The address of a Type to the metatable of its references.
    Metatables,
    /// The address of a Box to its reference. It is weak.
    Roots,
    // Metatables.
    WeakValues,
    BoxFinalizer,
    EmptyArray,
};

/// Pushes the table, which is empty at first. Returns whether it is new.
bool push_store(lua_State* lua, Store which);
void clear_store(lua_State* lua, Store which);
/// Pushes a table that does not keep its values alive.
void push_weak_table(lua_State* lua);

/// It is made on first use.
State& state_of(lua_State* lua);

/// Returns the number of its results.
using Function = Result<int> (*)(lua_State*, State&);

/// Pushes the message, with the script's line.
void push_error(lua_State* lua, const Error& error);

/// Lua's errors may be a longjmp, so one is raised only after the function has returned.
template <Function Call> int entry(lua_State* lua) {
    {
        State* state = *static_cast<State**>(lua_touserdata(lua, lua_upvalueindex(1)));
        const auto call = [&]() -> Result<int> {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
            try {
                return Call(lua, *state);
            } catch (const std::exception& thrown) {
                return Error(thrown.what());
            }
#else
            return Call(lua, *state);
#endif
        };
        const Result<int> results = state != nullptr ? call() : Error("the Lua state is closing");
        if (results) [[likely]] {
            return *results;
        }
        push_error(lua, results.error());
    }
    return lua_error(lua);
}

/// For an `entry`. It pops that many further upvalues, which count from 2.
void push_function(lua_State* lua, lua_CFunction function, int upvalues = 0);

/// Adds it to the table on top.
inline void set_function(lua_State* lua, const char* name, lua_CFunction function) {
    push_function(lua, function);
    lua_setfield(lua, -2, name);
}

inline void push_text(lua_State* lua, std::string_view text) {
    lua_pushlstring(lua, text.data(), text.size());
}

/// Empty unless it is a string.
inline std::string_view text_at(lua_State* lua, int index) {
    std::size_t size = 0;
    const char* text = lua_type(lua, index) == LUA_TSTRING ? lua_tolstring(lua, index, &size) : "";
    return {text, size};
}

/// The error, after the name of the part that it is about.
inline Error within(std::string_view part, const Error& error) {
    return {error.code(), std::string(part) + ": " + error.cause()};
}

/// Keeps a script's finalizers from changing a value while we hold Refs into it.
class NoCollection {
public:
    explicit NoCollection(lua_State* lua, bool is_needed = true)
        : m_lua(lua), m_was_running(is_needed && lua_gc(lua, LUA_GCISRUNNING) == 1) {
        if (m_was_running) {
            lua_gc(lua, LUA_GCSTOP);
        }
    }
    NoCollection(const NoCollection&) = delete;
    NoCollection& operator=(const NoCollection&) = delete;
    ~NoCollection() {
        if (m_was_running) {
            lua_gc(m_lua, LUA_GCRESTART);
        }
    }

private:
    lua_State* m_lua;
    bool m_was_running;
};

} // namespace reflgen::lua
