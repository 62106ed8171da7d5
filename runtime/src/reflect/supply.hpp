// Makes values whose class has no default constructor. To fill a null address means to build such
// an object from its data, and to give it to the innermost Supply.
#pragma once

#include "reflect/type_info.hpp"

#include <memory>

namespace reflgen::detail {

using Owned = std::unique_ptr<void, Disposer>;

/// Whether a read can make one, by default or from its data.
inline bool can_make(const TypeInfo& type) {
    return type.table.can_create || (type.table.is_supplied && type.constructor != nullptr);
}

/// Within fill_made's `make`, it also takes a supplied object.
inline void* create_object(const TypeInfo& type) {
    return type.table.is_supplied ? Supply::release() : type.table.create();
}

/// `make` adds a value to its holder and returns its address, and `fill` gives it its data. Either
/// fails with null or false. A supplied value is filled first, and made last.
template <class Make, class Fill>
[[gnu::always_inline]] inline auto fill_made(const TypeInfo& type, Make make, Fill fill) {
    using Filled = decltype(fill(nullptr));
    if (type.table.is_supplied) [[unlikely]] {
        const Supply supply;
        const Filled filled = fill(nullptr);
        return filled && make() != nullptr ? filled : Filled{};
    }
    void* place = make();
    return place != nullptr ? fill(place) : Filled{};
}

/// A value on the heap, as `fill` leaves it. Null if that fails.
template <class Fill> Owned fill_owned(const TypeInfo& type, Fill fill) {
    Owned made(nullptr, {type.table.manage});
    const auto make = [&] {
        made.reset(create_object(type));
        return made.get();
    };
    return fill_made(type, make, fill) ? std::move(made) : Owned(nullptr, {});
}

REFLGEN_DETAIL_API std::string cannot_create(const Type& type);

/// For a pointer within an object that is being built, to that object.
Error leads_back_to_itself(const Type& type);
/// For one in a chain of such objects, each of which points to a later one.
Error is_needed_too_soon(const Type& type);

} // namespace reflgen::detail
