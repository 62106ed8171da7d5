#include "reflect/pointers.hpp"

#include <reflgen/detail/owner.hpp>

namespace reflgen::detail {

Pointee pointee_of(const TypeInfo& pointer_type, const void* pointer) {
    const auto& table = pointer_type.details<PointerTable>();
    void* self = const_cast<void*>(pointer);
    void* object = table.get(self);
    if (object == nullptr) {
        return {};
    }
    if (table.owner != nullptr) {
        const Owner& owner = table.owner(self);
        return {owner.object(), &info_of(*owner.table())};
    }
    return {object, pointer_type.element_type};
}

const Value* unknown_pointee_of(const TypeInfo& pointer_type, const void* pointer) {
    const auto& table = pointer_type.details<PointerTable>();
    return table.owner != nullptr ? table.owner(const_cast<void*>(pointer)).unknown() : nullptr;
}

void* emplace_pointee(const TypeInfo& pointer_type, void* pointer, const TypeInfo& type) {
    const auto& table = pointer_type.details<PointerTable>();
    void* object = type.table.create();
    if (table.owner != nullptr) {
        table.owner(pointer) = Owner(object, type.table);
    }
    const TypeInfo* base = pointer_type.element_type;
    table.reset(pointer, base != nullptr ? type.cast(object, *base) : object);
    return object;
}

void clear_pointer(const TypeInfo& pointer_type, void* pointer) {
    const auto& table = pointer_type.details<PointerTable>();
    table.reset(pointer, nullptr);
    if (table.owner != nullptr) {
        table.owner(pointer) = Owner();
    }
}

void keep_unknown_pointee(const TypeInfo& pointer_type, void* pointer, Value data) {
    const auto& table = pointer_type.details<PointerTable>();
    table.reset(pointer, nullptr);
    table.owner(pointer) = Owner(std::move(data));
}

std::string cannot_create(const Type& type) {
    return std::string(type.name()) +
           " cannot be created: it is abstract, or has no default constructor";
}

} // namespace reflgen::detail
