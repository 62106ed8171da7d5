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

// Only a macro can pass on a member's name.
#define SANDBOX_NAME_METHOD(Namer, method)                                                    \
    struct Namer {                                                                            \
        template <class T> static constexpr bool is_in = requires { &T::method; };            \
        auto operator()(auto& self, auto... given) const -> decltype(self.method(given...)) { \
            return self.method(given...);                                                     \
        }                                                                                     \
    }
SANDBOX_NAME_METHOD(PostLoad, postLoadResource);
SANDBOX_NAME_METHOD(BeginPlay, begin_play);
SANDBOX_NAME_METHOD(Tick, tick);
SANDBOX_NAME_METHOD(EndPlay, end_play);
#undef SANDBOX_NAME_METHOD

template <class Method, class T, class... Seconds>
constexpr bool can_call = std::is_invocable_v<Method, T&, ScriptWorld, Entity, Seconds...>;

template <class Method, class T>
constexpr bool is_absent_or_callable =
    !std::is_base_of_v<Component, T> || !Method::template is_in<T> || can_call<Method, T> ||
    can_call<Method, T, float>;

template <class T>
constexpr bool has_only_callable_methods =
    is_absent_or_callable<PostLoad, T> && is_absent_or_callable<BeginPlay, T> &&
    is_absent_or_callable<Tick, T> && is_absent_or_callable<EndPlay, T>;

template <class Method, class T> constexpr SandboxCallback callback_for() {
    if constexpr (can_call<Method, T> || can_call<Method, T, float>) {
        return [](SandboxWorld* world, SandboxEntity id, void* component, float seconds) {
            return guarded([&] {
                T& self = *static_cast<T*>(component);
                if constexpr (can_call<Method, T, float>) {
                    Method()(self, ScriptWorld(world), Entity{id.index, id.generation}, seconds);
                } else {
                    Method()(self, ScriptWorld(world), Entity{id.index, id.generation});
                }
            });
        };
    }
    return nullptr;
}

template <class T> constexpr SandboxClass class_entry() {
    return {&try_out<T>, callback_for<PostLoad, T>(), callback_for<BeginPlay, T>(),
            callback_for<Tick, T>(), callback_for<EndPlay, T>()};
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
