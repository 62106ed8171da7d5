// What a type stores. The codec, the binary schema and the JSON Schema each switch on this with no
// default, so the compiler lists the places that a new kind needs.
#pragma once

#include "reflect/convert.hpp"
#include "reflect/pointers.hpp"

namespace reflgen::detail {

enum class StoredKind {
    /// Nothing: it is an error to save or load one.
    Opaque,
    Value,
    Boolean,
    Integer,
    Float,
    String,
    /// A contiguous list of std::byte.
    Bytes,
    Enum,
    Class,
    List,
    /// A list of fixed length.
    Array,
    Tuple,
    Set,
    /// Its keys can be spelled as text, and do not repeat.
    Map,
    /// Any other map.
    Pairs,
    Variant,
    Optional,
    /// A pointer that names no type and shares nothing.
    Box,
    /// Any other pointer.
    Pointer,
    /// The id of an object elsewhere in the document.
    Link,
    /// A number with its unit.
    Duration,
    /// Whatever its element type stores.
    Adapter,
};

inline StoredKind stored_kind(const TypeInfo& type) {
    using enum StoredKind;
    switch (type.shape) {
    case Shape::Opaque:
    case Shape::Extra: return Opaque;
    case Shape::Value: return Value;
    case Shape::Boolean: return Boolean;
    case Shape::Float:
    case Shape::Double: return Float;
    case Shape::String: return String;
    case Shape::Enum: return Enum;
    case Shape::Class: return Class;
    case Shape::Sequence: {
        const auto& table = type.details<SequenceTable>();
        if (table.refill != nullptr && type.element_type->shape == Shape::Byte) {
            return Bytes;
        }
        return table.resize != nullptr ? List : Array;
    }
    case Shape::Tuple: return Tuple;
    case Shape::Set: return Set;
    case Shape::Map:
        return is_text_key(*type.key_type) && !type.details<MapTable>().allows_repeats ? Map
                                                                                       : Pairs;
    case Shape::Variant: return Variant;
    case Shape::Optional: return Optional;
    case Shape::Pointer:
        return !type.is_polymorphic && sharing_of(type) == Sharing::Unshared ? Box : Pointer;
    case Shape::Link: return Link;
    case Shape::Adapter: return type.unit.empty() ? Adapter : Duration;
    default: return Integer;
    }
}

} // namespace reflgen::detail
