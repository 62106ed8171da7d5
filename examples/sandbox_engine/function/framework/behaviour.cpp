#include "function/framework/behaviour.hpp"

#include "core/log.hpp"
#include "function/framework/inherited_property.hpp"
#include "function/framework/object_record.hpp"
#include "function/framework/world.hpp"
#include "function/gameplay/script_world.hpp"

#include <reflgen/call.hpp>

#include <unordered_map>

namespace sandbox {
namespace {

struct KnownBehaviour {
    Behaviour callbacks;
    const reflgen::Type* type;
    bool ticks_in_editor;
    TickGroup group;

    [[nodiscard]] bool has(Event event) const {
        return static_cast<bool>(callbacks.at(static_cast<std::size_t>(event)));
    }

    void call(Event event, GameObject object, float seconds = 0, Entity other = {}) const {
        void* component = has(event) ? object.world().entities().find(object, *type) : nullptr;
        if (component != nullptr) {
            callbacks.at(static_cast<std::size_t>(event))(
                {&object.world(), object, component, seconds, other});
        }
    }
};

using Behaviours = std::unordered_map<const reflgen::Type*, KnownBehaviour>;

/// The components of an object that tick in this group, in its order.
template <TickGroup> struct Ticking {
    std::uint64_t serial = 0;
    std::vector<const KnownBehaviour*> components;
};

/// Calls a method with what each of its parameters asks for.
struct ReflectedCallback {
    /// In the order of the values in operator().
    enum class Argument { World, Seconds, Self, Other, SelfObject, OtherObject };
    static constexpr std::size_t most_arguments = 4;

    const reflgen::Type* type;
    const reflgen::Method* method;
    std::vector<Argument> wanted{};

    /// Returns false if it asks for anything else. The first object is `self`.
    bool find_arguments() {
        static const reflgen::Type& object_type = *reflgen::make_object<GameObject>().type();
        bool has_self = false;
        for (const reflgen::Parameter& parameter : method->parameters()) {
            if (*parameter.type == reflgen::type_of<ScriptWorld>()) {
                wanted.push_back(Argument::World);
            } else if (*parameter.type == reflgen::type_of<float>()) {
                wanted.push_back(Argument::Seconds);
            } else if (*parameter.type == reflgen::type_of<Entity>()) {
                wanted.push_back(std::exchange(has_self, true) ? Argument::Other : Argument::Self);
            } else if (*parameter.type == object_type) {
                wanted.push_back(std::exchange(has_self, true) ? Argument::OtherObject
                                                               : Argument::SelfObject);
            }
        }
        return wanted.size() == method->parameters().size() && wanted.size() <= most_arguments;
    }

    void operator()(EventCall call) const {
        ScriptWorld world(*call.world);
        GameObject self(*call.world, call.self);
        GameObject other(*call.world, call.other);
        const std::array<void*, 6> values{&world,      &call.seconds, &call.self,
                                          &call.other, &self,         &other};
        const reflgen::Ref component(call.component, *type);
        std::array<reflgen::Ref, most_arguments> arguments{component, component, component,
                                                           component};
        for (std::size_t index = 0; index < wanted.size(); ++index) {
            arguments.at(index) = {values.at(static_cast<std::size_t>(wanted[index])),
                                   *method->parameters()[index].type};
        }
        const auto called = method->invoke(&component, std::span(arguments).first(wanted.size()));
        if (!called) {
            log::warn(std::string(type->name()) + ": " + called.error().message());
        }
    }
};

Callback find_callback(const reflgen::Type& type, std::string_view name) {
    ReflectedCallback found{&type, nullptr};
    // A class's own methods come after those of its bases, and hide them.
    for (const reflgen::Method& method : type.methods()) {
        found.method = method.name() == name ? &method : found.method;
    }
    if (found.method == nullptr) {
        return {};
    }
    if (!found.find_arguments()) {
        log::warn(std::string(type.name()) + "::" + std::string(name) +
                  " is not called: it may take only a ScriptWorld, objects and a float");
        return {};
    }
    return found;
}

const KnownBehaviour& behaviour_of(World& world, const reflgen::Type& type) {
    const auto& known = world.service<Behaviours>();
    if (!known.contains(&type)) {
        set_behaviour(world, type, reflected_behaviour(type));
    }
    return known.at(&type);
}

/// Objects tick in the order in which they were created, wherever they lie in the pool.
template <TickGroup Group> void tick_objects(World& world, float seconds) {
    struct Turn {
        Entity entity;
        const Ticking<Group>* ticking;
    };
    const Entities::Iteration iteration(world.entities());
    std::vector<Turn> turns;
    world.entities().each<Ticking<Group>>(
        [&](Entity entity, const Ticking<Group>& ticking) { turns.push_back({entity, &ticking}); });
    const auto serial_of = [](const Turn& turn) { return turn.ticking->serial; };
    if (!std::ranges::is_sorted(turns, {}, serial_of)) {
        std::ranges::sort(turns, {}, serial_of);
    }
    std::vector<const KnownBehaviour*> components;
    for (const auto& [entity, ticking] : turns) {
        // A tick may change the list.
        components = ticking->components;
        for (const KnownBehaviour* behaviour : components) {
            if (behaviour->ticks_in_editor || !world.is_editor_mode()) {
                behaviour->call(Event::Tick, {world, entity}, seconds);
            }
        }
    }
}

std::vector<const KnownBehaviour*> behaviours_of(GameObject object) {
    std::vector<const KnownBehaviour*> behaviours;
    if (!object) {
        return behaviours;
    }
    for (const ObjectRecord::Slot& slot : record_of(object).slots) {
        if (slot.type != nullptr) {
            behaviours.push_back(&behaviour_of(object.world(), *slot.type));
        }
    }
    return behaviours;
}

template <TickGroup Group>
void set_ticks(GameObject object, std::vector<const KnownBehaviour*> behaviours) {
    std::erase_if(behaviours, [](const KnownBehaviour* behaviour) {
        return !behaviour->has(Event::Tick) || behaviour->group != Group;
    });
    Entities& entities = object.world().entities();
    if (!behaviours.empty() || entities.find<Ticking<Group>>(object.entity()) != nullptr) {
        entities.add<Ticking<Group>>(object.entity()) = {record_of(object).serial,
                                                         std::move(behaviours)};
    }
}

void set_callbacks(GameObject object, const std::vector<const KnownBehaviour*>& behaviours) {
    set_ticks<TickGroup::PrePhysics>(object, behaviours);
    set_ticks<TickGroup::PostPhysics>(object, behaviours);
    if (std::ranges::any_of(behaviours, [](const KnownBehaviour* behaviour) {
            using enum Event;
            return behaviour->has(CollisionEnter) || behaviour->has(CollisionExit) ||
                   behaviour->has(TriggerEnter) || behaviour->has(TriggerExit);
        })) {
        object.world().entities().add<FeelsTouches>(object);
    }
}

/// Calls begin_play or end_play, unless that was the component's last.
void set_playing(GameObject object, const KnownBehaviour& behaviour, bool is_playing) {
    if (!object) {
        return;
    }
    std::vector<ObjectRecord::Slot>& slots = record_of(object).slots;
    const auto slot = std::ranges::find(slots, behaviour.type, &ObjectRecord::Slot::type);
    if (slot != slots.end() && std::exchange(slot->has_begun_play, is_playing) != is_playing) {
        behaviour.call(is_playing ? Event::BeginPlay : Event::EndPlay, object);
    }
}

/// It does nothing until the world has begun play, and the object is awake.
void start_playing(GameObject object, const std::vector<const KnownBehaviour*>& behaviours) {
    if (object.world().has_begun_play() && !object.world().entities().is_dormant(object.entity())) {
        for (const KnownBehaviour* behaviour : behaviours) {
            set_playing(object, *behaviour, true);
        }
    }
}

TickGroup tick_group_of(const reflgen::Type& type) {
    const std::string_view name = inherited_property(type, "tick.Group").value_or("PrePhysics");
    if (name != "PrePhysics" && name != "PostPhysics") {
        log::warn(std::string(type.name()) + R"(: tick.Group is "PrePhysics" or "PostPhysics")");
    }
    return name == "PostPhysics" ? TickGroup::PostPhysics : TickGroup::PrePhysics;
}

} // namespace

Behaviour reflected_behaviour(const reflgen::Type& type) {
    Behaviour behaviour;
    std::ranges::transform(event_methods, behaviour.begin(),
                           [&](std::string_view name) { return find_callback(type, name); });
    return behaviour;
}

void add_behaviour_module(World& world) {
    world.add_system({TickGroup::PrePhysics, tick_objects<TickGroup::PrePhysics>, true});
    world.add_system({TickGroup::PostPhysics, tick_objects<TickGroup::PostPhysics>, true});
    world.on_destroy([](GameObject object) { end_play(object); });
}

void begin_play(GameObject object, const reflgen::Type* only) {
    if (!object || record_of(object).awaits_post_load) {
        return;
    }
    std::vector<const KnownBehaviour*> behaviours = behaviours_of(object);
    set_callbacks(object, behaviours);
    std::erase_if(behaviours,
                  [&](const auto* known) { return only != nullptr && known->type != only; });
    for (const KnownBehaviour* behaviour : behaviours) {
        behaviour->call(Event::PostLoad, object);
    }
    start_playing(object, behaviours);
}

void end_play(GameObject object, const reflgen::Type* only) {
    std::vector<const KnownBehaviour*> behaviours = behaviours_of(object);
    std::ranges::reverse(behaviours);
    for (const KnownBehaviour* behaviour : behaviours) {
        if (only == nullptr || behaviour->type == only) {
            set_playing(object, *behaviour, false);
        }
    }
}

void make_dormant(GameObject object) {
    object.world().entities().set_dormant(object.entity(), true);
    record_of(object).awaits_post_load = true;
}

void post_load_dormant(GameObject object) {
    record_of(object).awaits_post_load = false;
    begin_play(object);
}

void wake(GameObject object) {
    object.world().entities().set_dormant(object.entity(), false);
    start_playing(object, behaviours_of(object));
}

void begin_play(World& world) {
    world.set_begun_play(true);
    // A copy, since they may spawn and destroy others.
    for (const GameObject& object : std::vector(world.objects())) {
        start_playing(object, behaviours_of(object));
    }
}

void end_play(World& world) {
    world.set_begun_play(false);
    for (const GameObject& object : std::vector(world.objects().rbegin(), world.objects().rend())) {
        end_play(object);
    }
}

void list_callbacks(GameObject object) { set_callbacks(object, behaviours_of(object)); }

void send_touch(GameObject object, Event event, Entity other) {
    // A component that removes itself lasts until its method has returned.
    const Entities::Iteration iteration(object.world().entities());
    for (const KnownBehaviour* behaviour : behaviours_of(object)) {
        behaviour->call(event, object, 0, other);
    }
}

void set_behaviour(World& world, const reflgen::Type& type, Behaviour behaviour) {
    world.service<Behaviours>().insert_or_assign(
        &type, KnownBehaviour{std::move(behaviour), &type,
                              type.property("editor.Ticks").has_value(), tick_group_of(type)});
}

void forget_component_type(World& world, const reflgen::Type& type) {
    world.service<Behaviours>().erase(&type);
    world.entities().drop_pool(type);
}

} // namespace sandbox
