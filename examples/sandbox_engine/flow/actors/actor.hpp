// An actor is an object, and its class is a component with virtual functions.
#pragma once

#include "function/framework/derived_components.hpp"
#include "function/framework/objects.hpp"
#include "function/framework/world.hpp"
#include "function/gameplay/script_world.hpp"

#include <reflgen/annotations.hpp>

namespace sandbox {

/// The base of those components. No level may hold one whose class is marked `game.Spawned`.
CLASS(Actor, Fields) : public Component {
    REFLECTION_BODY(Actor);

public:
    virtual ~Actor() = 0;

    /// Also after a script's reload, and when a game is loaded.
    virtual void post_load() {}
    virtual void begin_play() {}
    virtual void end_play() {}

    /// postLoadResource does this.
    void attach(GameObject self) { m_object = self; }
    [[nodiscard]] GameObject object() const { return m_object; }
    [[nodiscard]] World& world() const { return m_object.world(); }
    [[nodiscard]] ScriptWorld gameplay() const { return world(); }

protected:
    Actor() = default;
    Actor(const Actor&) = default;
    Actor& operator=(const Actor&) = default;

private:
    META(Enable) void postLoadResource(GameObject self) {
        attach(self);
        post_load();
    }
    // With a GameObject to pass, they are no buttons in the inspector.
    META(Enable, Name:"begin_play") void on_begin_play(GameObject /*self*/) { begin_play(); }
    META(Enable, Name:"end_play") void on_end_play(GameObject /*self*/) { end_play(); }

    META(Disable) GameObject m_object;
};

/// Gives the object a component of the class of this name, which no level holds.
reflgen::Result<reflgen::Ref> add_named(GameObject object, std::string_view class_name,
                                        const reflgen::Type& base);

/// A transient object with one component, of the class of this name.
template <class T> reflgen::Result<T*> spawn_actor(World& world, std::string_view class_name) {
    const GameObject object =
        world.create_object(std::string(class_name), &world.transient_level());
    const reflgen::Result<reflgen::Ref> added =
        add_named(object, class_name, reflgen::type_of<T>());
    if (!added) {
        world.destroy(object);
        return added.error();
    }
    return added->as<T>();
}

} // namespace sandbox
