// What a .gen.cpp builds on.
#pragma once

#include <reflgen/detail/config.hpp>
#include <reflgen/detail/member_check.hpp>
#include <reflgen/detail/table_of.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <typeinfo>

#if defined(__GNUC__) || defined(__clang__)
// For a type that no annotated header owns. Each user defines it, and the linker keeps one.
#define REFLGEN_DETAIL_SHARED __attribute__((used, noinline)) inline
// Registered before the user's static objects are made, and until they are destroyed.
#define REFLGEN_DETAIL_FIRST __attribute__((init_priority(101)))
#else
#define REFLGEN_DETAIL_SHARED __declspec(noinline) inline
#define REFLGEN_DETAIL_FIRST
#endif

namespace reflgen::detail {

/// A friend of each class with REFLECTION_BODY. Generated code specializes it, once for each type.
template <class Key> struct Tables;

template <class Enum> constexpr std::uint64_t enumerator_bits(Enum value) {
    using Underlying = std::underlying_type_t<Enum>;
    using Wide = std::conditional_t<std::is_signed_v<Underlying>, std::int64_t, std::uint64_t>;
    return static_cast<std::uint64_t>(static_cast<Wide>(value));
}

template <class Pointer> struct WithVoid;
template <template <class> class Pointer, class T> struct WithVoid<Pointer<T>> {
    using Type = Pointer<void>;
};

template <class T> constexpr PointeeTable pointee_table() {
    PointeeTable table{std::is_polymorphic_v<T>};
// Under /GR-, clang-cl still defines __cpp_rtti.
#if defined(_CPPRTTI) || (defined(__cpp_rtti) && !defined(_MSC_VER))
    if constexpr (std::is_polymorphic_v<T>) {
        table.real_object = [](void* object) {
            T& typed = view_as<T>(object);
            return RealObject{dynamic_cast<void*>(__builtin_addressof(typed)),
                              typeid(typed).name()};
        };
        table.rtti_name = [] { return typeid(T).name(); };
    }
#endif
    if constexpr (!std::is_abstract_v<T> && Access::can_dispose<T>() &&
                  requires(T& object) { object.weak_from_this().lock(); }) {
        table.share = [](void* object, void* owner) {
            using OwnPointer = decltype(view_as<T>(object).weak_from_this().lock());
            view_as<typename WithVoid<OwnPointer>::Type>(owner) =
                OwnPointer(static_cast<T*>(object),
                           [](T* shared) { dispose_shared(&Access::manage<T>, shared); });
        };
    }
    return table;
}

/// For a class that adds no data to a container, and is stored as that.
template <class T, class Base>
constexpr auto details_of_base([[maybe_unused]] Slice<Property> words = {}) {
    static_assert(sizeof(T) == sizeof(Base),
                  "reflgen: this class has data that the scan did not see, and would not be saved");
    static_assert(!Access::is_supplied<T>(),
                  "reflgen: a class that is stored as its base needs a default constructor");
    auto details = Glue<Base, traits_shape<Base>()>::details;
    if constexpr (requires { details.words; }) {
        details.words = words;
    }
    return details;
}

/// Keeps one header's types in the global registry for as long as their library is loaded.
class REFLGEN_DETAIL_API Registration {
public:
    Registration(Image& image, Slice<TableLink> types, Slice<AliasTable> aliases = {});
    Registration(const Registration&) = delete;
    Registration& operator=(const Registration&) = delete;
    ~Registration();

private:
    Image& m_image;
};

} // namespace reflgen::detail
