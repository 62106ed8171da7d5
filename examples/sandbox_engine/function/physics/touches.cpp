#include "function/physics/touches.hpp"

#include "function/framework/behaviour.hpp"
#include "function/framework/object_record.hpp"
#include "function/framework/world.hpp"
#include "function/physics/body.hpp"

namespace sandbox {
namespace {

using saved::Touch;

/// What an object has been told that it touches.
struct KnownTouches {
    std::vector<Touch> all;
};

/// In an order that does not depend on Bullet's.
std::vector<Touch> touches_of(GameObject object) {
    std::vector<Touch> touches;
    if (const Body* body = object.world().service<PhysicsScene>().body_owned_by(object)) {
        for (const Body* other : body->touching()) {
            if (!object.world().entities().is_dormant(other->owner())) {
                touches.push_back({other->owner(), body->role() == Body::Role::Trigger ||
                                                       other->role() == Body::Role::Trigger});
            }
        }
    }
    std::ranges::sort(touches, {}, [](const Touch& touch) { return touch.m_other.index; });
    return touches;
}

/// Of each touch that the others lack.
void tell_of(GameObject object, const std::vector<Touch>& touches, const std::vector<Touch>& others,
             Event for_trigger, Event for_collision) {
    const auto index_of = [](const Touch& touch) { return touch.m_other.index; };
    for (const Touch& touch : touches) {
        const auto match = std::ranges::lower_bound(others, index_of(touch), {}, index_of);
        if ((match == others.end() || *match != touch) && !is_doomed(object)) {
            send_touch(object, touch.m_is_trigger ? for_trigger : for_collision, touch.m_other);
        }
    }
}

void tell_of_touches(World& world, float /*seconds*/) {
    if (!world.has_authority()) {
        return;
    }
    std::vector<GameObject> feeling;
    world.entities().each<const FeelsTouches>(
        [&](Entity entity, const FeelsTouches& /*tag*/) { feeling.emplace_back(world, entity); });
    std::ranges::sort(feeling, {}, [](GameObject object) { return object.entity().index; });
    for (const GameObject& object : feeling) {
        const std::vector<Touch> now = touches_of(object);
        const std::vector<Touch> before =
            std::exchange(world.entities().add<KnownTouches>(object).all, now);
        tell_of(object, before, now, Event::TriggerExit, Event::CollisionExit);
        tell_of(object, now, before, Event::TriggerEnter, Event::CollisionEnter);
    }
}

} // namespace

void add_touch_module(World& world) { world.add_system({TickGroup::PostPhysics, tell_of_touches}); }

void saved::Touches::capture(World& world) {
    world.entities().each<const KnownTouches>([&](Entity entity, const KnownTouches& known) {
        m_objects.emplace_back(entity, known.all);
    });
}

void saved::Touches::restore(World& world) const {
    for (const auto& [entity, touches] : m_objects) {
        if (world.entities().is_alive(entity)) {
            world.entities().add<KnownTouches>(entity).all = touches;
        }
    }
}

} // namespace sandbox
