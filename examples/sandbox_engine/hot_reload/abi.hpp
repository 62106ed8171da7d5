// What a script's library exports. For all else it links to the engine's own functions.
#pragma once

#include "function/gameplay/events.hpp"

#include <reflgen/type.hpp>
#include <reflgen/version.hpp>

#include <array>

/// Raise it with any change to ScriptTable.
#define SANDBOX_ABI_VERSION 2

#define SANDBOX_QUOTE_TOKENS(tokens) #tokens
#define SANDBOX_QUOTE(macro) SANDBOX_QUOTE_TOKENS(macro)
#if defined(__clang__)
#define SANDBOX_COMPILER "Clang " SANDBOX_QUOTE(__clang_major__)
#else
#define SANDBOX_COMPILER "GCC " SANDBOX_QUOTE(__GNUC__)
#endif

/// The two sides share C++ types, so they must agree on all of this.
#define SANDBOX_BUILT_WITH \
    SANDBOX_COMPILER ", reflgen " REFLGEN_VERSION ", script ABI " SANDBOX_QUOTE(SANDBOX_ABI_VERSION)

namespace sandbox::script_link {

struct ClassEntry {
    const reflgen::Type& (*type)();
    /// Makes and destroys one object, so that a constructor that throws does so here.
    void (*try_out)();
    /// By Event. Null where the class has no such method that takes a ScriptWorld.
    std::array<void (*)(const EventCall&), event_methods.size()> methods;
};

struct SystemEntry {
    const char* name;
    bool is_after_physics;
    void (*run)(World& world, float seconds);
};

/// A library exports one, as `sandbox_script`. Any of its functions may throw.
struct ScriptTable {
    /// SANDBOX_BUILT_WITH. It is first in every version, and the rest is read only if it matches.
    const char* built_with;
    /// Runs the library's static initializers, which register its types. Loading it has not.
    void (*start)();
    // Each of these two ends with one that is all null.
    const ClassEntry* classes;
    const SystemEntry* systems;
};

} // namespace sandbox::script_link
