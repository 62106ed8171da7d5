// We link the C++ build of Lua, whose errors are exceptions: so destructors run when one is raised.
#pragma once

#include <reflgen/result.hpp>

#include <cstddef>
#include <functional>
#include <memory>
#include <string>

struct lua_State;

namespace sandbox::lua {

/// A Lua state that cannot reach files, repeats exactly, and has a limit on time and memory.
class Interpreter {
public:
    /// The name seeds math.random, and marks what the script prints.
    explicit Interpreter(std::string name);
    Interpreter(const Interpreter&) = delete;
    Interpreter& operator=(const Interpreter&) = delete;
    ~Interpreter();

    [[nodiscard]] lua_State* state() const { return m_state; }

    /// Replaces the chunk, and keeps the globals.
    reflgen::Result<void> compile(const std::string& source);
    /// Runs the chunk with the global `dt`. After an error, it must not run again.
    reflgen::Result<void> run(float seconds);
    /// Runs the chunk only for what it defines. It prints nothing, and may fail.
    void rehearse();
    /// Whether it does so now. Nothing that it calls may then change the world.
    static bool is_rehearsing(lua_State* state) { return of(state).m_is_rehearsing; }
    /// As `run`, for a global function, if there is one. `push_argument` pushes one value.
    reflgen::Result<void> call(const char* function,
                               const std::function<void(lua_State*)>& push_argument);

    /// Counts work that is done for the script as this many instructions. It may raise an error.
    static void charge(lua_State* state, std::size_t instructions);

private:
    /// Runs the function that lies on the state's stack, below its arguments.
    reflgen::Result<void> resume(int arguments);

    static Interpreter& of(lua_State* state);
    static void* allocate(void* self, void* block, std::size_t old_size, std::size_t new_size);
    static int print(lua_State* state);

    std::string m_name;
    std::size_t m_bytes = 0;
    std::size_t m_instructions = 0;
    /// Only then is a refusal of memory caught.
    bool m_is_running = false;
    bool m_is_rehearsing = false;
    lua_State* m_state;
    /// The chunk runs as a coroutine, whose stack is still there to look at after any error.
    lua_State* m_runner;
};

} // namespace sandbox::lua
