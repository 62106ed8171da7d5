// Links are raw pointers to objects that something else in the same value owns.
#pragma once

#include "base/words.hpp"
#include "reflect/pointers.hpp"

#include <functional>
#include <vector>

namespace reflgen::detail {

/// An object as one type, by that type's id. An object and its first field differ only so.
using TypedAddress = std::pair<const void*, std::uint64_t>;

inline void* load_link(const void* link) { return load_value<void*>(link); }
inline void store_link(void* link, void* object) { store_value<void*>(link, object); }

inline TypedAddress target_of_link(const TypeInfo& type, const void* link) {
    return {load_link(link), type.element_type->id};
}

/// visit(TypedAddress), for each way in which a link could hold the object.
template <class Visit> void for_each_base(const TypeInfo& type, const void* object, Visit visit) {
    visit(TypedAddress{object, type.id});
    for (const Ancestor& ancestor : type.ancestors) {
        visit(TypedAddress{ancestor.route.follow(object), ancestor.type->id});
    }
}

/// Visits the links and the objects that are saved, and that a read fills where they stay. Only
/// between those can a link be stored. It follows no link, so they may dangle.
void for_each_linkable(const TypeInfo& root_type, const void* root,
                       const std::function<void(const TypeInfo&, void*)>& visit);

/// A value and its copy.
struct Copied {
    const TypeInfo* type;
    void* to;
    const void* from;
};

/// Whether each of its entries can be found in a copy of the map, by the original's key.
inline bool has_findable_keys(const TypeInfo& map) {
    return !map.details<MapTable>().allows_repeats && map.key_type->shape != Shape::Pointer;
}

/// Makes the copies' links lead to the copies of their objects. It enters no shared object, and no
/// map whose keys cannot be found, so `waiting` must list what those hold.
void relink(std::vector<Copied> waiting);

} // namespace reflgen::detail
