// The hybrid half: calls the methods that Event lists, for whichever components have them.
#pragma once

#include "function/framework/game_object.hpp"
#include "function/gameplay/events.hpp"

#include <functional>

namespace sandbox {

using Callback = std::function<void(const EventCall& call)>;
/// What is called for the components of one type, by Event. Any may be empty.
using Behaviour = std::array<Callback, event_methods.size()>;

/// Lies beside the components of an object if any of them wants to know what it touches.
struct FeelsTouches {};

/// Calls the type's reflected methods. Those may leave out any parameter, and may take a GameObject
/// for `world` and `self`. In editor mode, only classes marked `editor.Ticks` tick.
Behaviour reflected_behaviour(const reflgen::Type& type);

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
void list_callbacks(GameObject object);

/// To each of the object's components.
void send_touch(GameObject object, Event event, Entity other);

/// In place of the type's reflected methods. Give it before the type's first use.
void set_behaviour(World& world, const reflgen::Type& type, Behaviour behaviour);

/// Before the type is unloaded, and once no object lists it.
void forget_component_type(World& world, const reflgen::Type& type);

} // namespace sandbox
