// What the generated glue of a script builds on.
#pragma once

#include "hot_reload/abi.hpp"
#include "script/script.hpp"

#include <span>

// From library.ld.
extern "C" {
[[gnu::visibility("hidden")]] extern void (*const sandbox_first_initializer[])();
[[gnu::visibility("hidden")]] extern void (*const sandbox_end_of_initializers[])();
}

namespace sandbox {
class Actor;
} // namespace sandbox

namespace sandbox::script_link {

inline void start() {
    for (const auto initialize :
         std::span(+sandbox_first_initializer, +sandbox_end_of_initializers)) {
        initialize();
    }
}

template <class T> void try_out() {
    if constexpr (std::is_default_constructible_v<T>) {
        static_cast<void>(T());
    }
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
SANDBOX_NAME_METHOD(CollisionEnter, on_collision_enter);
SANDBOX_NAME_METHOD(CollisionExit, on_collision_exit);
SANDBOX_NAME_METHOD(TriggerEnter, on_trigger_enter);
SANDBOX_NAME_METHOD(TriggerExit, on_trigger_exit);
#undef SANDBOX_NAME_METHOD

template <class Method, class T, class... More>
constexpr bool can_call = std::is_invocable_v<Method, T&, ScriptWorld, Entity, More...>;

template <class Method, class T>
constexpr bool has_lifecycle_method = can_call<Method, T> || can_call<Method, T, float>;

using Call = void (*)(const EventCall&);

template <class Method, class T> constexpr Call lifecycle_call() {
    if constexpr (has_lifecycle_method<Method, T>) {
        return [](const EventCall& call) {
            T& self = *static_cast<T*>(call.component);
            if constexpr (can_call<Method, T, float>) {
                Method()(self, ScriptWorld(*call.world), call.self, call.seconds);
            } else {
                Method()(self, ScriptWorld(*call.world), call.self);
            }
        };
    }
    return nullptr;
}

template <class Method, class T> constexpr Call touch_call() {
    if constexpr (can_call<Method, T, Entity>) {
        return [](const EventCall& call) {
            Method()(*static_cast<T*>(call.component), ScriptWorld(*call.world), call.self,
                     call.other);
        };
    }
    return nullptr;
}

// The glue asserts these at the user's lines.

template <class T, class... Methods> struct Lifecycle {
    static constexpr bool is_actor = std::is_base_of_v<Actor, T>;
    static constexpr bool fits_a_component =
        !std::is_base_of_v<Component, T> || is_actor ||
        ((!Methods::template is_in<T> || has_lifecycle_method<Methods, T>) && ...);
    static constexpr bool fits_an_actor = !is_actor || (!has_lifecycle_method<Methods, T> && ...);
};

template <class T> using LifecycleOf = Lifecycle<T, PostLoad, BeginPlay, Tick, EndPlay>;

template <class T, class... Methods>
constexpr bool can_call_all =
    ((!Methods::template is_in<T> || can_call<Methods, T, Entity>) && ...);

template <class T>
constexpr bool has_fitting_touches =
    !std::is_base_of_v<Component, T> ||
    can_call_all<T, CollisionEnter, CollisionExit, TriggerEnter, TriggerExit>;

constexpr bool is_tick_group(std::string_view name) {
    return name.empty() || name == "PrePhysics" || name == "PostPhysics";
}

template <class T> constexpr ClassEntry class_entry() {
    return {[]() -> const reflgen::Type& { return reflgen::type_of<T>(); },
            &try_out<T>,
            {lifecycle_call<PostLoad, T>(), lifecycle_call<BeginPlay, T>(),
             lifecycle_call<Tick, T>(), lifecycle_call<EndPlay, T>(),
             touch_call<CollisionEnter, T>(), touch_call<CollisionExit, T>(),
             touch_call<TriggerEnter, T>(), touch_call<TriggerExit, T>()}};
}

template <auto System> void run_system(World& world, float seconds) {
    // If it cannot be called, the glue has said so at the user's line.
    if constexpr (std::is_invocable_v<decltype(System), ScriptWorld, float>) {
        System(ScriptWorld(world), seconds);
    }
}

} // namespace sandbox::script_link
