// Decides how a type is saved. The generator asks the same question, through probe.hpp.
#pragma once

#include <reflgen/detail/table.hpp>
#include <reflgen/detail/trait_templates.hpp>

#include <string>
#include <type_traits>

namespace reflgen {

class Extra;
class Value;

namespace detail {

template <class T> constexpr Shape integer_shape() {
    constexpr bool is_signed = std::is_signed_v<T>;
    switch (sizeof(T)) {
    case 1: return is_signed ? Shape::Int8 : Shape::UInt8;
    case 2: return is_signed ? Shape::Int16 : Shape::UInt16;
    case 4: return is_signed ? Shape::Int32 : Shape::UInt32;
    case 8: return is_signed ? Shape::Int64 : Shape::UInt64;
    default: return Shape::Opaque;
    }
}

/// Opaque for a type that the runtime holds no table for.
template <class T> constexpr Shape builtin_shape() {
    if constexpr (std::is_same_v<T, bool>) {
        return Shape::Boolean;
    } else if constexpr (std::is_same_v<T, char>) {
        return Shape::Char;
    } else if constexpr (std::is_same_v<T, std::byte>) {
        return Shape::Byte;
    } else if constexpr (std::is_integral_v<T>) {
        return integer_shape<T>();
    } else if constexpr (std::is_same_v<T, float>) {
        return Shape::Float;
    } else if constexpr (std::is_same_v<T, double>) {
        return Shape::Double;
    } else if constexpr (std::is_same_v<T, std::string>) {
        return Shape::String;
    } else if constexpr (std::is_same_v<T, Value>) {
        return Shape::Value;
    } else if constexpr (std::is_same_v<T, Extra>) {
        return Shape::Extra;
    } else {
        return Shape::Opaque;
    }
}

/// Opaque for a type with no traits.
template <class T> constexpr Shape traits_shape() {
    // NOLINTNEXTLINE(bugprone-branch-clone): all of a user's traits come before our adapters.
    if constexpr (Specialized<AdapterTraits<T>>) {
        return Shape::Adapter;
    } else if constexpr (Specialized<StructTraits<T>>) {
        return Shape::Class;
    } else if constexpr (Specialized<StringTraits<T>>) {
        return Shape::String;
    } else if constexpr (Specialized<SequenceTraits<T>>) {
        return Shape::Sequence;
    } else if constexpr (Specialized<SetTraits<T>>) {
        return Shape::Set;
    } else if constexpr (Specialized<MapTraits<T>>) {
        return Shape::Map;
    } else if constexpr (Specialized<TupleTraits<T>>) {
        return Shape::Tuple;
    } else if constexpr (Specialized<VariantTraits<T>>) {
        return Shape::Variant;
    } else if constexpr (Specialized<OptionalTraits<T>>) {
        return Shape::Optional;
    } else if constexpr (Specialized<PointerTraits<T>>) {
        return Shape::Pointer;
    } else if constexpr (Specialized<StandardAdapter<T>>) {
        return Shape::Adapter;
    } else {
        return Shape::Opaque;
    }
}

template <class T> constexpr bool has_traits() { return traits_shape<T>() != Shape::Opaque; }

template <class T>
using AdapterOf =
    std::conditional_t<Specialized<AdapterTraits<T>>, AdapterTraits<T>, StandardAdapter<T>>;

/// The headers in <reflgen/std/> set it for what runtime/src/reflect/prebuilt_tables.cpp compiles.
template <class T> inline constexpr bool is_prebuilt = false;

template <class T, class... Types>
concept OneOf = (std::is_same_v<T, Types> || ...);

/// The values that most optionals and maps hold.
template <class T>
concept Common = OneOf<T, bool, int, float, double, std::string>;

template <class T> constexpr bool has_prebuilt_table() {
    if constexpr (is_prebuilt<T> && !REFLGEN_DETAIL_CHECKS_CONTAINERS) {
        return !Specialized<AdapterTraits<T>>;
    } else {
        return false;
    }
}

/// The scan lets such a pointer pass only in a field that is marked Link.
template <class T>
concept Linking = std::is_pointer_v<T> && std::is_class_v<std::remove_pointer_t<T>> &&
                  traits_shape<T>() == Shape::Opaque;

/// Whether null is among the type's values.
template <class T> constexpr bool is_nullable() {
    constexpr Shape shape = traits_shape<T>();
    if constexpr (shape == Shape::Adapter) {
        return is_nullable<typename AdapterOf<T>::Saved>();
    } else {
        return shape == Shape::Optional || shape == Shape::Pointer || std::is_same_v<T, Value>;
    }
}

} // namespace detail
} // namespace reflgen
