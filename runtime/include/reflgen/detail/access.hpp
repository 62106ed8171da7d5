#pragma once

#include <reflgen/detail/config.hpp>

#include <cstdint>
#include <new>
#include <type_traits>

namespace reflgen::detail {

enum class Lifetime : std::uint8_t { Create, CreateAt, DestroyAt, Dispose };

/// Containers grow by default values, and some classes have none. For those, the runtime builds the
/// object from its data first, and leaves it in this thread's innermost Supply. Access::make then
/// moves it from there.
class REFLGEN_DETAIL_API Supply {
public:
    Supply();
    Supply(const Supply&) = delete;
    Supply& operator=(const Supply&) = delete;
    ~Supply();

    /// Hands over an object that was made by `new`.
    static void give(void* object, void* (*manage)(Lifetime, void*));
    static void* object();
    /// The caller then owns it.
    static void* release();

private:
    Supply* m_outer;
    void* m_object = nullptr;
    void* (*m_manage)(Lifetime, void*) = nullptr;
};

template <class T> constexpr bool has_traits();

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

    template <class T> static constexpr bool is_supplied() {
        return std::is_class_v<T> && !requires { T(); };
    }

    template <class T> static T make() {
        if constexpr (is_supplied<T>()) {
            static_assert(!has_traits<T>(),
                          "reflgen cannot make this type: one with traits, and a pair, a tuple, an "
                          "array or a variant, needs a default constructor");
            return T(static_cast<T&&>(*static_cast<T*>(Supply::object())));
        } else {
            return T();
        }
    }

    /// For a class that takes new data only by way of its constructor.
    template <class T> static void replace(void* old, void* fresh) noexcept {
        T& target = *static_cast<T*>(old);
        if constexpr (requires { target = static_cast<T&&>(target); }) {
            target = static_cast<T&&>(*static_cast<T*>(fresh));
        } else {
            static_assert(
                requires { T(static_cast<T&&>(target)); },
                "reflgen loads this class by constructing it anew, so it must be movable");
            target.~T();
            ::new (old) T(static_cast<T&&>(*static_cast<T*>(fresh)));
        }
    }

    /// One that cannot move is filled field by field, unless its constructor is a must.
    template <class T, bool IsNeeded> static constexpr void (*replacer())(void*, void*) {
        if constexpr (IsNeeded || requires(T& object) { T(static_cast<T&&>(object)); }) {
            return &replace<T>;
        } else {
            return nullptr;
        }
    }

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
