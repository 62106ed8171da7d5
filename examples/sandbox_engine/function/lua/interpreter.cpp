#include "function/lua/interpreter.hpp"

#include "core/fixed_step.hpp"
#include "core/log.hpp"

#include <lua.hpp>

#include <cstdlib>
#include <string_view>

namespace sandbox::lua {
namespace {

constexpr std::size_t most_instructions = 10'000'000;
constexpr std::size_t most_megabytes = 64;
constexpr int instructions_per_hook = 1000;
constexpr auto too_long = "it ran too long in one tick; is there an endless loop?";
constexpr auto chunk_name = "=script";

/// Closes the gaps in the libraries that are opened.
constexpr auto prelude = R"lua(
local load, setmetatable, pairs, next, type, rawget, pcall, error, sort =
      load, setmetatable, pairs, next, type, rawget, pcall, error, table.sort
math.randomseed(...)
dofile, loadfile, string.dump = nil

function _G.load(text, name, _, ...) return load(text, name, "t", ...) end

-- Lua calls no hook in a finalizer or in a hook's error handler, so nothing could stop those.
function _G.setmetatable(object, meta)
    if type(meta) == "table" and rawget(meta, "__gc") then error("__gc is not supported", 2) end
    return setmetatable(object, meta)
end
local function handle(handler, ok, ...)
    if ok then return true, ... end
    return false, handler(...)
end
function _G.xpcall(body, handler, ...) return handle(handler, pcall(body, ...)) end

-- Lua's own order differs from run to run.
local function precedes(a, b)
    local kind = type(a)
    if kind ~= type(b) then return kind < type(b) end
    if kind == "boolean" then return b and not a end
    return (kind == "number" or kind == "string") and a < b
end
function _G.pairs(object)
    local step, state, first = pairs(object)
    if step ~= next then return step, state, first end
    local keys, at = {}, 0
    for key in next, state do keys[#keys + 1] = key end
    sort(keys, precedes)
    return function()
        repeat at = at + 1 until keys[at] == nil or rawget(state, keys[at]) ~= nil
        return keys[at], rawget(state, keys[at])
    end
end
)lua";

void count_instructions(lua_State* state, lua_Debug* /*event*/) {
    Interpreter::charge(state, instructions_per_hook);
}

/// 0 if the script is not on the stack.
int current_line(lua_State* state) {
    lua_Debug frame{};
    for (int level = 0; lua_getstack(state, level, &frame) != 0; ++level) {
        if (lua_getinfo(state, "Sl", &frame) != 0 && std::string_view(frame.source) == chunk_name) {
            return frame.currentline;
        }
    }
    return 0;
}

std::string cause_of(lua_State* state, int status) {
    if (status == LUA_ERRMEM) {
        return "it needs more than " + std::to_string(most_megabytes) + " MB of memory";
    }
    if (status == LUA_YIELD) {
        return "attempt to yield from outside a coroutine";
    }
    return lua_isstring(state, -1) != 0
               ? lua_tostring(state, -1)
               : std::string("an error of type ") + luaL_typename(state, -1);
}

/// "line 3: cause"
reflgen::Error failure_of(lua_State* state, int status) {
    const std::string cause = cause_of(state, status);
    if (constexpr std::string_view place = "script:"; cause.starts_with(place)) {
        return reflgen::Error("line " + cause.substr(place.size()));
    }
    const int line = current_line(state);
    return reflgen::Error(line > 0 ? "line " + std::to_string(line) + ": " + cause : cause);
}

} // namespace

Interpreter::Interpreter(std::string name)
    : m_name(std::move(name)), m_state(lua_newstate(allocate, this)),
      m_runner(lua_newthread(m_state)) {
    constexpr luaL_Reg libraries[] = {
        {LUA_GNAME, luaopen_base},       {LUA_COLIBNAME, luaopen_coroutine},
        {LUA_TABLIBNAME, luaopen_table}, {LUA_STRLIBNAME, luaopen_string},
        {LUA_MATHLIBNAME, luaopen_math}, {LUA_UTF8LIBNAME, luaopen_utf8},
    };
    for (const luaL_Reg& library : libraries) {
        luaL_requiref(m_state, library.name, library.func, 1);
        lua_pop(m_state, 1);
    }
    lua_register(m_state, "print", print);
    luaL_loadbufferx(m_state, prelude, std::string_view(prelude).size(), "=library", "t");
    lua_pushinteger(m_state, static_cast<lua_Integer>(std::hash<std::string>()(m_name)));
    lua_call(m_state, 1, 0);
    lua_sethook(m_runner, count_instructions, LUA_MASKCOUNT, instructions_per_hook);
}

Interpreter::~Interpreter() { lua_close(m_state); }

reflgen::Result<void> Interpreter::compile(const std::string& source) {
    // The stack keeps the runner alive, and above it the chunk.
    lua_settop(m_state, 1);
    const int status = luaL_loadbufferx(m_state, source.data(), source.size(), chunk_name, "t");
    return status == LUA_OK ? reflgen::Result<void>() : failure_of(m_state, status);
}

reflgen::Result<void> Interpreter::run(float seconds) {
    // Raw, since no code of the script may run unprotected.
    lua_pushglobaltable(m_state);
    lua_pushliteral(m_state, "dt");
    lua_pushnumber(m_state, seconds);
    lua_rawset(m_state, -3);
    lua_pop(m_state, 1);

    lua_pushvalue(m_state, -1);
    return resume(0);
}

void Interpreter::rehearse() {
    m_is_rehearsing = true;
    if (!run(fixed_step)) {
        lua_resetthread(m_runner);
        lua_sethook(m_runner, count_instructions, LUA_MASKCOUNT, instructions_per_hook);
    }
    m_is_rehearsing = false;
}

reflgen::Result<void> Interpreter::call(const char* function,
                                        const std::function<void(lua_State*)>& push_argument) {
    lua_pushglobaltable(m_state);
    lua_pushstring(m_state, function);
    const bool is_defined = lua_rawget(m_state, -2) == LUA_TFUNCTION;
    lua_remove(m_state, -2);
    if (!is_defined) {
        lua_pop(m_state, 1);
        return {};
    }
    push_argument(m_state);
    return resume(1);
}

reflgen::Result<void> Interpreter::resume(int arguments) {
    lua_settop(m_runner, 0);
    lua_xmove(m_state, m_runner, arguments + 1);
    m_instructions = 0;
    m_is_running = true;
    int results = 0;
    const int status = lua_resume(m_runner, nullptr, arguments, &results);
    m_is_running = false;
    if (status != LUA_OK) {
        return failure_of(m_runner, status);
    }
    return m_instructions > most_instructions ? reflgen::Error(too_long) : reflgen::Result<void>();
}

void Interpreter::charge(lua_State* state, std::size_t instructions) {
    of(state).m_instructions += instructions;
    if (of(state).m_instructions > most_instructions) {
        // From now on each instruction fails, so that no pcall can carry on.
        lua_sethook(state, count_instructions, LUA_MASKCOUNT, 1);
        lua_pushstring(state, too_long);
        lua_error(state);
    }
}

Interpreter& Interpreter::of(lua_State* state) {
    void* self = nullptr;
    lua_getallocf(state, &self);
    return *static_cast<Interpreter*>(self);
}

void* Interpreter::allocate(void* self, void* block, std::size_t old_size, std::size_t new_size) {
    auto& interpreter = *static_cast<Interpreter*>(self);
    const std::size_t others = interpreter.m_bytes - (block != nullptr ? old_size : 0);
    if (new_size == 0) {
        std::free(block);
        interpreter.m_bytes = others;
        return nullptr;
    }
    if (interpreter.m_is_running && others + new_size > interpreter.m_bytes &&
        others + new_size > most_megabytes << 20U) {
        // Lua now collects all its garbage and tries again, which is slow.
        interpreter.m_instructions += most_instructions / 100;
        return nullptr;
    }
    void* resized = std::realloc(block, new_size);
    if (resized != nullptr) {
        interpreter.m_bytes = others + new_size;
        // Else a loop that lengthens a string could run for hours.
        interpreter.m_instructions += new_size / 64;
    }
    return resized;
}

int Interpreter::print(lua_State* state) {
    if (is_rehearsing(state)) {
        return 0;
    }
    std::string text = of(state).m_name + ':';
    for (int index = 1; index <= lua_gettop(state); ++index) {
        text.append(" ").append(luaL_tolstring(state, index, nullptr));
        lua_pop(state, 1);
        charge(state, text.size());
    }
    charge(state, most_instructions / 2000);
    log::info(text);
    return 0;
}

} // namespace sandbox::lua
