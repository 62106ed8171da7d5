#pragma once

#include <reflgen/detail/table.hpp>
#include <reflgen/detail/trait_templates.hpp>

#include <memory>
#include <type_traits>

namespace reflgen {

template <class T>
    requires(!std::is_array_v<T>)
struct PointerTraits<std::unique_ptr<T>> {
    using Pointee = T;

    static T* get(const std::unique_ptr<T>& pointer) { return pointer.get(); }
    static void reset(std::unique_ptr<T>& pointer, T* object) { pointer.reset(object); }
};

namespace detail {

/// The runtime makes and owns the object, so T need not be complete here.
template <class Pointer, class T, Sharing How> struct StandardShared {
    using Pointee = T;
    static constexpr Sharing standard_sharing = How;

    static std::shared_ptr<T> strong(const Pointer& pointer) {
        if constexpr (How == Sharing::Weak) {
            return pointer.lock();
        } else {
            return pointer;
        }
    }

    static T* get(const Pointer& pointer) { return strong(pointer).get(); }

    static void share(void* pointer, const void* owner, void* object) {
        *static_cast<Pointer*>(pointer) = std::shared_ptr<T>(
            *static_cast<const std::shared_ptr<void>*>(owner), static_cast<T*>(object));
    }

    static void lock(const void* pointer, void* owner) {
        *static_cast<std::shared_ptr<void>*>(owner) =
            std::const_pointer_cast<std::remove_const_t<T>>(
                strong(*static_cast<const Pointer*>(pointer)));
    }
};

} // namespace detail

template <class T>
    requires(!std::is_array_v<T>)
struct PointerTraits<std::shared_ptr<T>>
    : detail::StandardShared<std::shared_ptr<T>, T, detail::Sharing::Standard> {};

template <class T>
    requires(!std::is_array_v<T>)
struct PointerTraits<std::weak_ptr<T>>
    : detail::StandardShared<std::weak_ptr<T>, T, detail::Sharing::Weak> {};

} // namespace reflgen
