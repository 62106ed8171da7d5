#include "function/framework/derived_components.hpp"

#include "function/framework/objects.hpp"
#include "function/framework/world.hpp"

namespace sandbox {

std::optional<reflgen::Ref> find_derived(GameObject object, const reflgen::Type& base) {
    if (object) {
        for (const ObjectRecord::Slot& slot : record_of(object).slots) {
            if (slot.type != nullptr && slot.type->is_a(base)) {
                return live_component(object, *slot.type);
            }
        }
    }
    return std::nullopt;
}

std::vector<reflgen::Ref> all_derived(World& world, const reflgen::Type& base) {
    std::vector<reflgen::Ref> found;
    for (const reflgen::Type* type : world.entities().pooled_types_derived_from(base)) {
        world.entities().each(std::span(&type, 1), [&](Entity /*entity*/, void* const* components) {
            found.emplace_back(*components, *type);
        });
    }
    return found;
}

} // namespace sandbox
