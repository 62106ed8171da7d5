#pragma once

#include <cstdint>
#include <new>
#include <type_traits>

namespace reflgen::detail {

enum class Lifetime : std::uint8_t { Create, CreateAt, DestroyAt, Dispose };

/// Frees an object's memory if its constructor throws.
struct Allocation {
    void* memory;

    explicit Allocation(void* fresh) : memory(fresh) {}
    Allocation(const Allocation&) = delete;
    Allocation& operator=(const Allocation&) = delete;
    ~Allocation() {
        if (memory != nullptr) {
            ::operator delete(memory);
        }
    }
};

// Objects are deleted only as their real type, so a destructor that is not virtual is fine.
#if defined(__GNUC__) || defined(__clang__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdelete-non-virtual-dtor"
#endif

/// A friend of each class with REFLECTION_BODY, which reaches its private constructor and bases.
struct Access {
    template <class T> static constexpr bool can_create() {
        return requires { new T(); } && can_dispose<T>();
    }

    template <class T> static constexpr bool can_dispose() {
        if constexpr (std::is_array_v<T> || std::is_function_v<T> ||
                      (std::is_abstract_v<T> && !std::has_virtual_destructor_v<T>)) {
            return false;
        } else {
            return requires(T* object) { delete object; };
        }
    }

    template <class T> static T make() { return T(); }

    /// Whether `new` and `delete` do no more than the global operators would. The constructor and
    /// the destructor are then compiled once, and not again within those.
    template <class T> static constexpr bool is_plainly_allocated() {
        return alignof(T) <= __STDCPP_DEFAULT_NEW_ALIGNMENT__ &&
               !std::has_virtual_destructor_v<T> && !requires { T::operator new(sizeof(T)); } &&
               !has_own_delete<T>() && !has_own_delete<T, std::destroying_delete_t>();
    }

    template <class T, class... Tag> static constexpr bool has_own_delete() {
        return requires(T* object, Tag... tag) { T::operator delete(object, tag...); } ||
               requires(T* object, Tag... tag) { T::operator delete(object, tag..., sizeof(T)); };
    }

    template <class T> static void* manage(Lifetime step, void* object) {
        if constexpr (can_create<T>()) {
            if (step <= Lifetime::CreateAt) {
                if constexpr (!is_plainly_allocated<T>()) {
                    if (step == Lifetime::Create) {
                        return new T();
                    }
                }
                Allocation fresh(step == Lifetime::Create ? ::operator new(sizeof(T)) : nullptr);
                object = ::new (step == Lifetime::Create ? fresh.memory : object) T();
                fresh.memory = nullptr;
                return object;
            }
        }
        if constexpr (!is_plainly_allocated<T>()) {
            if (step == Lifetime::Dispose) {
                delete static_cast<T*>(object);
                return nullptr;
            }
        }
        static_cast<T*>(object)->~T();
        if (step == Lifetime::Dispose) {
            ::operator delete(object);
        }
        return nullptr;
    }

    template <class Base, class Derived> static constexpr Base& as_base(Derived& object) {
        return object;
    }

    template <class Derived, class Base> static void* upcast(void* object) {
        return static_cast<Base*>(static_cast<Derived*>(object));
    }
};

#if defined(__GNUC__) || defined(__clang__)
#pragma GCC diagnostic pop
#endif

/// Converts to a default T. Passed to emplace, it gets past a private constructor.
template <class T> struct DefaultValue {
    operator T() const { return Access::make<T>(); }
};

/// Calls `emplace` with what makes a default T: nothing, if its constructor is public.
template <class T, class Emplace> decltype(auto) emplace_default(Emplace emplace) {
    if constexpr (std::is_default_constructible_v<T>) {
        return emplace();
    } else {
        return emplace(DefaultValue<T>{});
    }
}

} // namespace reflgen::detail
