// All that passes between the engine and a script's library, beside reflection tables: C structs,
// tables of functions and opaque pointers. No function here throws.
#pragma once

#include <reflgen/version.hpp>

#include <cstddef>
#include <cstdint>

/// Raise it with any change to this file.
#define SANDBOX_ABI_VERSION 1

#define SANDBOX_QUOTE_TOKENS(tokens) #tokens
#define SANDBOX_QUOTE(macro) SANDBOX_QUOTE_TOKENS(macro)
#if defined(__clang__)
#define SANDBOX_COMPILER "Clang " SANDBOX_QUOTE(__clang_major__)
#else
#define SANDBOX_COMPILER "GCC " SANDBOX_QUOTE(__GNUC__)
#endif

/// Reflection tables are C++, so both sides must agree on all of this.
#define SANDBOX_BUILT_WITH \
    SANDBOX_COMPILER ", reflgen " REFLGEN_VERSION ", script ABI " SANDBOX_QUOTE(SANDBOX_ABI_VERSION)

extern "C" {

struct SandboxWorld;
/// A reflgen::Type.
struct SandboxType;
/// An array of reflgen::Ref.
struct SandboxArguments;

struct SandboxEntity {
    std::uint32_t index;
    std::uint32_t generation;
};

/// It lasts until the next call. As a result, null data means that there is none.
struct SandboxText {
    const char* data;
    std::size_t size;
};

/// How a script sees a field of another script's class, through the public header.
struct SandboxSeenField {
    const char* name;
    const char* type;
    std::size_t offset;
};

struct SandboxSeenClass {
    const char* name;
    std::size_t size;
    /// Ends with one that has no name.
    const SandboxSeenField* fields;
};

/// Returns false to stop.
using SandboxVisit = bool (*)(void* state, SandboxEntity entity, void* const* components);

struct SandboxEngine {
    void (*log)(SandboxText text, bool is_warning);
    /// `header` ends with a class that has no name. Returns why it cannot be used, if it cannot.
    SandboxText (*import_type)(const char* name, const SandboxSeenClass* header,
                               const SandboxType** type);

    void* (*find_component)(SandboxWorld* world, SandboxEntity entity, const SandboxType* type);
    void* (*add_component)(SandboxWorld* world, SandboxEntity entity, const SandboxType* type);
    void (*remove_component)(SandboxWorld* world, SandboxEntity entity, const SandboxType* type);
    void (*each)(SandboxWorld* world, const SandboxType* const* types, std::size_t count,
                 SandboxVisit visit, void* state);

    SandboxEntity (*spawn)(SandboxWorld* world, SandboxText name, SandboxText definition_url);
    void (*destroy)(SandboxWorld* world, SandboxEntity entity);
    bool (*is_alive)(SandboxWorld* world, SandboxEntity entity);
    SandboxEntity (*find_object)(SandboxWorld* world, SandboxText name);
    SandboxText (*name_of)(SandboxWorld* world, SandboxEntity entity);
    SandboxEntity (*player)(SandboxWorld* world);

    bool (*has_authority)(SandboxWorld* world);
    void (*call_remote)(SandboxWorld* world, SandboxEntity entity, const SandboxType* type,
                        SandboxText method, const SandboxArguments* arguments, std::size_t count);

    bool (*is_down)(SandboxWorld* world, int key);
    bool (*was_pressed)(SandboxWorld* world, int key);
};

// The script's functions return the text of what they threw, if they did.

using SandboxCallback = SandboxText (*)(SandboxWorld* world, SandboxEntity entity, void* component,
                                        float seconds);

struct SandboxClass {
    /// Makes and destroys one object, so that a constructor that throws does so here.
    SandboxText (*try_out)(const SandboxType** type);
    /// Null if the class has no such method.
    SandboxCallback post_load;
    SandboxCallback begin_play;
    SandboxCallback tick;
    SandboxCallback end_play;
};

struct SandboxSystem {
    const char* name;

    bool is_after_physics;
    SandboxText (*run)(SandboxWorld* world, float seconds);
};

/// A library exports one, as `sandbox_script`.
struct SandboxScript {
    /// SANDBOX_BUILT_WITH. It is first in every version, and the rest is read only if it matches.
    const char* built_with;
    /// Runs the library's static initializers, which register its types. Loading it has not.
    SandboxText (*start)(const SandboxEngine* engine);
    /// Another library has been swapped.
    void (*forget_imports)();
    /// Each of these two ends with one that is all null.
    const SandboxClass* classes;
    const SandboxSystem* systems;
};

} // extern "C"
