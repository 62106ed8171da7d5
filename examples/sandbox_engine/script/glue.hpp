// What the generated glue of a script builds on. Every exception ends here.
#pragma once

#include "script/script.hpp"

#include <span>

// From library.ld.
extern "C" {
[[gnu::visibility("hidden")]] extern void (*const sandbox_first_initializer[])();
[[gnu::visibility("hidden")]] extern void (*const sandbox_end_of_initializers[])();
}

namespace sandbox::script_link {

/// Call it in a handler.
inline SandboxText describe_exception() noexcept {
    static char text[1024];
    const auto keep = [](std::string_view what) {
        return SandboxText{text, what.copy(text, sizeof text)};
    };
    try {
        throw;
    } catch (const std::exception& thrown) {
        return keep(thrown.what());
    } catch (...) {
        return keep("something that is no std::exception");
    }
}

template <class Work> SandboxText guarded(Work work) noexcept {
    try {
        work();
        return {};
    } catch (...) {
        return describe_exception();
    }
}

inline SandboxText start(const SandboxEngine* table) noexcept {
    engine = table;
    return guarded([] {
        for (const auto initialize :
             std::span(+sandbox_first_initializer, +sandbox_end_of_initializers)) {
            initialize();
        }
    });
}

inline void forget_imports() noexcept { ++swaps_seen; }

template <class T> SandboxText try_out(const SandboxType** handle) noexcept {
    const reflgen::Type& type = reflgen::type_of<T>();
    *handle = reinterpret_cast<const SandboxType*>(&type);
    return guarded([] {
        if constexpr (std::is_default_constructible_v<T>) {
            static_cast<void>(T());
        }
    });
}

template <class T>
constexpr bool has_callable_tick = !std::is_base_of_v<Component, T> || !requires {
    &T::tick;
} || requires(T& self, ScriptWorld world) { self.tick(world, Entity(), 1.0F); };

template <class T>
constexpr bool has_callable_post_load = !std::is_base_of_v<Component, T> || !requires {
    &T::postLoadResource;
} || requires(T& self, ScriptWorld world) { self.postLoadResource(world, Entity()); };

template <class T> constexpr SandboxClass class_entry() {
    SandboxClass entry{&try_out<T>, nullptr, nullptr};
    if constexpr (requires(T& self, ScriptWorld world) {
                      self.postLoadResource(world, Entity());
                  }) {
        entry.post_load = [](SandboxWorld* world, SandboxEntity id, void* self, float /*seconds*/) {
            return guarded([&] {
                static_cast<T*>(self)->postLoadResource(ScriptWorld(world),
                                                        {id.index, id.generation});
            });
        };
    }
    if constexpr (requires(T& self, ScriptWorld world) { self.tick(world, Entity(), 1.0F); }) {
        entry.tick = [](SandboxWorld* world, SandboxEntity id, void* self, float seconds) {
            return guarded([&] {
                static_cast<T*>(self)->tick(ScriptWorld(world), {id.index, id.generation}, seconds);
            });
        };
    }
    return entry;
}

template <auto System> SandboxText run_system(SandboxWorld* world, float seconds) noexcept {
    if constexpr (std::is_invocable_v<decltype(System), ScriptWorld, float>) {
        return guarded([&] { System(ScriptWorld(world), seconds); });
    } else {
        // The glue has said so, at the user's line.
        return {};
    }
}

constexpr bool is_tick_group(std::string_view name) {
    return name.empty() || name == "PrePhysics" || name == "PostPhysics";
}

} // namespace sandbox::script_link
