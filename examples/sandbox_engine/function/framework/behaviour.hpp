// The hybrid half: calls the methods that GameObject lists, for whichever components have them.
#pragma once

#include "function/framework/game_object.hpp"

#include <functional>

namespace sandbox {

/// What is called for the components of one type. Any may be empty.
struct Behaviour {
    using Callback = std::function<void(GameObject object, void* component, float seconds)>;

    Callback post_load;
    Callback tick;
    Callback begin_play{};
    Callback end_play{};
};

void add_behaviour_module(World& world);

/// Runs postLoadResource for all the object's components, or for one, and lets them tick. If the
/// world has begun play, so do they, once.
void begin_play(GameObject object, const reflgen::Type* only = nullptr);
/// For those that have begun it, last first.
void end_play(GameObject object, const reflgen::Type* only = nullptr);

/// For a level that comes in over several frames, these three take the place of begin_play. Until
/// it wakes, an object can be found, but no system sees it.
void make_dormant(GameObject object);
void post_load_dormant(GameObject object);
void wake(GameObject object);

/// For every object in order, and for each that is spawned from now on.
void begin_play(World& world);
void end_play(World& world);

/// Call it when a component has left the object's list.
void list_ticks(GameObject object);

bool has_tick(World& world, const reflgen::Type& type);

/// In place of the type's reflected methods. Give it before the type's first use.
void set_behaviour(World& world, const reflgen::Type& type, Behaviour behaviour);

/// Before the type is unloaded, and once no object lists it.
void forget_component_type(World& world, const reflgen::Type& type);

} // namespace sandbox
