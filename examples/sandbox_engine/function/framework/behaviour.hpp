// The hybrid half: calls the postLoadResource and tick methods of whichever components have them.
#pragma once

#include "function/framework/game_object.hpp"

#include <functional>

namespace sandbox {

/// What is called for the components of one type. Either may be empty.
struct Behaviour {
    using Callback = std::function<void(GameObject object, void* component, float seconds)>;

    Callback post_load;
    Callback tick;
};

void add_behaviour_module(World& world);

/// Runs postLoadResource for all the object's components, or for one, and lets them tick.
void begin_play(GameObject object, const reflgen::Type* only = nullptr);

/// Call it when a component has left the object's list.
void list_ticks(GameObject object);

bool has_tick(World& world, const reflgen::Type& type);

/// In place of the type's reflected methods. Give it before the type's first use.
void set_behaviour(World& world, const reflgen::Type& type, Behaviour behaviour);

/// Before the type is unloaded, and once no object lists it.
void forget_component_type(World& world, const reflgen::Type& type);

} // namespace sandbox
