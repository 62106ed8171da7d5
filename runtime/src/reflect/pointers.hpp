// Looks into pointers and fills them, whichever kind of pointer it is.
#pragma once

#include "reflect/type_info.hpp"

#include <reflgen/detail/owner.hpp>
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

/// Where the pointee lies in an object of this type. Empty unless the pointer has an Owner, the
/// type is creatable, and the offset is the same for all its objects.
std::optional<std::size_t> owned_offset(const TypeInfo& pointer_type, const TypeInfo& type);

/// A quick emplace_pointee, given that offset. It does nothing, and returns null, unless the
/// pointer is empty.
inline void* fill_empty_owner(const TypeInfo& pointer_type, void* pointer, const TypeInfo& type,
                              std::size_t offset) {
    const auto& table = pointer_type.details<PointerTable>();
    Owner& owner = table.owner(pointer);
    if (owner.object() != nullptr) {
        return nullptr;
    }
    void* object = type.table.create();
    owner = Owner(object, type.table);
    table.reset(pointer, static_cast<char*>(object) + offset, {});
    return object;
}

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
