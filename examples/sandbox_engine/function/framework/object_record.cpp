#include "function/framework/object_record.hpp"

#include "function/framework/world.hpp"

namespace sandbox {

ObjectRecord& record_of(GameObject object) {
    return object.world().entities().add<ObjectRecord>(object.entity());
}

std::string type_name_of(const reflgen::Ptr<Component>& component) {
    if (component) {
        return std::string(component.type()->name());
    }
    const reflgen::Value* name =
        component.unknown() != nullptr ? component.unknown()->find("$typeName") : nullptr;
    return name != nullptr && name->as_string() != nullptr ? *name->as_string() : "";
}

std::string type_name_of(const ObjectRecord::Slot& slot) {
    if (slot.type != nullptr) {
        return std::string(slot.type->name());
    }
    return type_name_of(slot.inherited != nullptr ? *slot.inherited : slot.kept);
}

} // namespace sandbox
