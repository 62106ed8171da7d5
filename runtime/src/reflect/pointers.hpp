// Looks into pointers and fills them, whichever kind of pointer it is.
#pragma once

#include "reflect/supply.hpp"

#include <reflgen/detail/owner.hpp>
#include <reflgen/value.hpp>

#include <cstring>
#include <memory>
#include <new>
#include <string>

namespace reflgen::detail {

/// An object as its real type. Both are null for an empty pointer. The type alone is null for an
/// object whose type is not reflected.
struct Pointee {
    void* object = nullptr;
    const TypeInfo* type = nullptr;
};

/// Null unless the pointer is a Ptr or an Object.
inline Owner* owner_in(const PointerTable& table, const void* pointer) {
    auto* bytes = static_cast<char*>(const_cast<void*>(pointer));
    return table.owner_offset != 0
               ? std::launder(reinterpret_cast<Owner*>(bytes + table.owner_offset))
               : nullptr;
}

Pointee pointee_of(const TypeInfo& pointer_type, const void* pointer);
/// The same for a link. Where the real type is not reflected, it is the link's own.
Pointee linked_object(const TypeInfo& link_type, const void* link);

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

/// Points at a new object and returns it. `type` must fit the pointer, and be as create_object
/// needs.
void* emplace_pointee(const TypeInfo& pointer_type, void* pointer, const TypeInfo& type);

/// Whether the pointer alone owns its object, and only a document names the object's type.
inline bool is_sole_named_owner(const TypeInfo& pointer_type) {
    const auto& table = pointer_type.details<PointerTable>();
    return pointer_type.is_polymorphic && table.sharing == Sharing::Unshared &&
           table.type_name == nullptr;
}

/// Where the pointee lies in an object of this type. Empty unless the pointer is such an owner, the
/// type is creatable, and the offset is the same for all its objects.
std::optional<std::size_t> pointee_offset(const TypeInfo& pointer_type, const TypeInfo& type);

/// A quick emplace_pointee, given that offset. It does nothing, and returns null, unless the
/// pointer is empty.
[[gnu::always_inline]] inline void* fill_empty_pointer(const PointerTable& table, void* pointer,
                                                       TypeTable& type, std::size_t offset) {
    Owner* owner = owner_in(table, pointer);
    if ((owner != nullptr ? owner->object() : table.get(pointer)) != nullptr) {
        return nullptr;
    }
    void* object = type.create();
    void* pointee = static_cast<char*>(object) + offset;
    if (owner != nullptr) {
        // An empty one has nothing to destroy.
        std::construct_at(owner, object, type);
        std::memcpy(pointer, static_cast<const void*>(&pointee), sizeof pointee);
    } else {
        table.reset(pointer, pointee, {});
    }
    return object;
}

/// An object with a share in it, from which other pointers can be given theirs.
struct Shared : Pointee {
    /// Owns the object, or else a copy of the pointer that does.
    std::shared_ptr<void> keeper;
    /// The type of that copy, or null.
    const TypeInfo* keeper_type = nullptr;
};

/// Whether a set or a map places its keys by address, and so need not wait for their objects.
bool has_address_keys(const TypeInfo& map);

inline Sharing sharing_of(const TypeInfo& pointer_type) {
    return pointer_type.details<PointerTable>().sharing;
}

// These are for pointers that may share their object.

/// Keeps the pointer's object alive.
Shared share_of(const TypeInfo& pointer_type, const void* pointer);

/// Like emplace_pointee. For a weak pointer, the result is the object's only owner.
Shared emplace_shared(const TypeInfo& pointer_type, void* pointer, const TypeInfo& type);

/// Fails if the object is of the wrong type, or is owned by another family of pointers.
Result<void> give_share(const TypeInfo& pointer_type, void* pointer, const Shared& shared);

void clear_pointer(const TypeInfo& pointer_type, void* pointer);

/// The pointer must be one with an Owner.
void keep_unknown_pointee(const TypeInfo& pointer_type, void* pointer, Value data);

} // namespace reflgen::detail
