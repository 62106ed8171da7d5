#include "function/framework/behaviour.hpp"

#include "core/log.hpp"
#include "function/framework/object_record.hpp"
#include "function/framework/world.hpp"

#include <reflgen/call.hpp>

#include <unordered_map>

namespace sandbox {
namespace {

/// A method, and for each of its parameters, whether that is the time or else the object.
struct Callback {
    const reflgen::Method* method = nullptr;
    std::vector<bool> is_seconds{};
    const reflgen::Type* object_type = nullptr;

    void call(GameObject object, const reflgen::Type& type, float seconds) const;
};

struct Behaviour {
    Callback post_load;
    Callback tick;
    bool ticks_in_editor;
};

/// The components of an object that tick, in its order.
struct Ticking {
    std::vector<std::pair<const reflgen::Type*, const Behaviour*>> components;
};

void Callback::call(GameObject object, const reflgen::Type& type, float seconds) const {
    void* component = object.world().entities().find(object.entity(), type);
    if (method == nullptr || component == nullptr) {
        return;
    }
    const reflgen::Ref self(component, type);
    std::array<reflgen::Ref, 2> arguments{self, self};
    for (std::size_t index = 0; index < is_seconds.size(); ++index) {
        arguments[index] =
            is_seconds[index] ? reflgen::Ref{seconds} : reflgen::Ref(&object, *object_type);
    }
    const auto called = method->invoke(&self, std::span(arguments).first(is_seconds.size()));
    if (!called) {
        log::warn(std::string(type.name()) + ": " + called.error().message());
    }
}

Callback find_callback(const reflgen::Type& type, std::string_view name) {
    static const reflgen::Type& object_type = *reflgen::make_object<GameObject>().type();
    Callback found;
    // A class's own methods come after those of its bases, and hide them.
    for (const reflgen::Method& method : type.methods()) {
        found.method = method.name() == name ? &method : found.method;
    }
    if (found.method == nullptr) {
        return found;
    }
    found.object_type = &object_type;
    for (const reflgen::Parameter& parameter : found.method->parameters()) {
        found.is_seconds.push_back(*parameter.type == reflgen::type_of<float>());
        if (found.is_seconds.size() > 2 ||
            (!found.is_seconds.back() && *parameter.type != object_type)) {
            log::warn(std::string(type.name()) + "::" + std::string(name) +
                      " is not called: it may take only a GameObject and a float");
            return {};
        }
    }
    return found;
}

const Behaviour& behaviour_of(World& world, const reflgen::Type& type) {
    auto& known = world.service<std::unordered_map<const reflgen::Type*, Behaviour>>();
    if (!known.contains(&type)) {
        known.emplace(&type, Behaviour{find_callback(type, "postLoadResource"),
                                       find_callback(type, "tick"),
                                       type.property("editor.Ticks").has_value()});
    }
    return known.at(&type);
}

void tick_objects(World& world, float seconds) {
    world.entities().each<Ticking>([&](Entity entity, const Ticking& ticking) {
        // A tick may add components, which moves the list.
        for (std::size_t next = 0; next < ticking.components.size();) {
            const auto [type, behaviour] = ticking.components[next++];
            if (behaviour->ticks_in_editor || !world.is_editor_mode()) {
                behaviour->tick.call({world, entity}, *type, seconds);
            }
        }
    });
}

} // namespace

void add_behaviour_module(World& world) {
    world.add_system({TickGroup::PrePhysics, tick_objects, true});
}

bool has_tick(World& world, const reflgen::Type& type) {
    return behaviour_of(world, type).tick.method != nullptr;
}

void begin_play(GameObject object, std::size_t first_slot) {
    World& world = object.world();
    const auto* record = world.entities().find<ObjectRecord>(object.entity());
    const std::size_t count = record != nullptr ? record->slots.size() : 0;
    for (std::size_t index = first_slot; index < count && object; ++index) {
        if (const reflgen::Type* type = record->slots[index].type) {
            const Behaviour& behaviour = behaviour_of(world, *type);
            if (behaviour.tick.method != nullptr) {
                world.entities()
                    .add<Ticking>(object.entity())
                    .components.emplace_back(type, &behaviour);
            }
            behaviour.post_load.call(object, *type, 0);
        }
    }
}

} // namespace sandbox
