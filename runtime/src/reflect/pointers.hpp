// Looks into pointers and fills them, whichever kind of pointer it is.
#pragma once

#include "reflect/type_info.hpp"

#include <reflgen/value.hpp>

#include <string>

namespace reflgen::detail {

/// An object as its real type. Both are null for an empty pointer.
struct Pointee {
    void* object = nullptr;
    const TypeInfo* type = nullptr;
};

Pointee pointee_of(const TypeInfo& pointer_type, const void* pointer);

/// What the pointer keeps for a type that is not registered, or null.
const Value* unknown_pointee_of(const TypeInfo& pointer_type, const void* pointer);

/// Points at a new object and returns it. `type` must be creatable, and fit the pointer.
void* emplace_pointee(const TypeInfo& pointer_type, void* pointer, const TypeInfo& type);

void clear_pointer(const TypeInfo& pointer_type, void* pointer);

/// The pointer must be one with an Owner.
void keep_unknown_pointee(const TypeInfo& pointer_type, void* pointer, Value data);

std::string cannot_create(const Type& type);

} // namespace reflgen::detail
