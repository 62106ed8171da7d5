#include "flow/actors/actor.hpp"

#include "flow/classes.hpp"

#include <reflgen/object.hpp>

namespace sandbox {

Actor::~Actor() = default;

std::optional<reflgen::Ref> find_kin(GameObject object, const reflgen::Type& base) {
    if (object) {
        for (const ObjectRecord::Slot& slot : record_of(object).slots) {
            if (slot.type != nullptr && slot.type->is_a(base)) {
                return live_component(object, *slot.type);
            }
        }
    }
    return std::nullopt;
}

std::vector<reflgen::Ref> all_kin(World& world, const reflgen::Type& base) {
    std::vector<reflgen::Ref> found;
    for (const reflgen::Type* type : world.entities().pooled_kin_of(base)) {
        world.entities().each(std::span(&type, 1), [&](Entity /*entity*/, void* const* components) {
            found.emplace_back(*components, *type);
            return true;
        });
    }
    return found;
}

reflgen::Result<reflgen::Ref> add_named(GameObject object, std::string_view class_name,
                                        const reflgen::Type& base) {
    const reflgen::Result<const reflgen::Type*> type = class_named(class_name, base);
    return type ? add_component(object, (*type)->create()->ref(), Saving::Never) : type.error();
}

} // namespace sandbox
