// The methods of a component that the engine calls.
#pragma once

#include "function/ecs/entity.hpp"

#include <array>
#include <cstddef>
#include <string_view>

namespace sandbox {

class World;

/// Each method takes `(ScriptWorld world, Entity self)`, and what is noted here.
enum class Event {
    /// Once its whole level is there, and after each reload or loaded game.
    PostLoad,
    /// Once, but not while editing.
    BeginPlay,
    /// Each frame, in the order of the object's list. It takes `float seconds`.
    Tick,
    /// Before it, its object or its world ends.
    EndPlay,
    // These take `Entity other`, which on leaving may be gone. Only the server calls them.
    CollisionEnter,
    CollisionExit,
    TriggerEnter,
    TriggerExit,
};

/// By Event.
inline constexpr std::array<std::string_view, 8> event_methods{
    "postLoadResource",  "begin_play",       "tick",           "end_play", "on_collision_enter",
    "on_collision_exit", "on_trigger_enter", "on_trigger_exit"};

/// One call of such a method.
struct EventCall {
    World* world;
    Entity self;
    void* component = nullptr;
    float seconds = 0;
    Entity other{};
};

} // namespace sandbox
