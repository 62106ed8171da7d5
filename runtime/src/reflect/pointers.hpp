// Looks into pointers and fills them, whichever kind of pointer it is.
#pragma once

#include "reflect/type_info.hpp"

#include <reflgen/value.hpp>

#include <memory>
#include <string>

namespace reflgen::detail {

/// An object as its real type. Both are null for an empty pointer. The type alone is null for an
/// object whose type is not reflected.
struct Pointee {
    void* object = nullptr;
    const TypeInfo* type = nullptr;
};

Pointee pointee_of(const TypeInfo& pointer_type, const void* pointer);

/// Whether its type can be named in a file.
inline bool is_declared(const Pointee& pointee) {
    return pointee.type != nullptr &&
           (pointee.type->shape == Shape::Class || pointee.type->shape == Shape::Enum);
}

/// For a pointer whose object's real type is not reflected.
Error not_reflected(const TypeInfo& pointer_type, const void* pointer);

/// Whether the pointer can own an object of this type.
bool can_point_at(const TypeInfo& pointer_type, const TypeInfo& type);

/// What the pointer keeps for a type that is not registered, or null.
const Value* unknown_pointee_of(const TypeInfo& pointer_type, const void* pointer);

/// Points at a new object and returns it. `type` must be creatable, and fit the pointer.
void* emplace_pointee(const TypeInfo& pointer_type, void* pointer, const TypeInfo& type);

/// An object with a share in it, from which other pointers can be given theirs.
struct Shared : Pointee {
    /// Owns the object, or else a copy of the pointer that does.
    std::shared_ptr<void> keeper;
    /// The type of that copy, or null.
    const TypeInfo* kept_pointer = nullptr;
};

inline Sharing sharing_of(const TypeInfo& pointer_type) {
    return pointer_type.details<PointerTable>().sharing;
}

// These are for pointers whose Sharing is not None.

/// Keeps the pointer's object alive.
Shared share_of(const TypeInfo& pointer_type, const void* pointer);

/// Like emplace_pointee. For a weak pointer, the result is the object's only owner.
Shared emplace_shared(const TypeInfo& pointer_type, void* pointer, const TypeInfo& type);

/// Fails if the object is of the wrong type, or is owned by another family of pointers.
Result<void> give_share(const TypeInfo& pointer_type, void* pointer, const Shared& shared);

void clear_pointer(const TypeInfo& pointer_type, void* pointer);

/// The pointer must be one with an Owner.
void keep_unknown_pointee(const TypeInfo& pointer_type, void* pointer, Value data);

std::string cannot_create(const Type& type);

} // namespace reflgen::detail
