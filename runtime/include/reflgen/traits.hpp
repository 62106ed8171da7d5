// Specialize one of these, fully or partially, for a type that cannot be annotated.
// docs/traits.md lists the members of each. The standard library's are in <reflgen/std/>.
#pragma once

#include <reflgen/static_field.hpp>

namespace reflgen {

namespace detail {

struct Unspecialized {
    using IsUnspecialized = void;
};

template <class Traits>
concept Specialized = !requires { typename Traits::IsUnspecialized; };

// Only the standard library's types have these.
template <class T> struct TupleTraits : Unspecialized {};
template <class T> struct VariantTraits : Unspecialized {};

} // namespace detail

/// A foreign struct: its name and its fields.
template <class T> struct StructTraits : detail::Unspecialized {};

/// A type that is saved as another.
template <class T> struct AdapterTraits : detail::Unspecialized {};

template <class T> struct StringTraits : detail::Unspecialized {};
template <class T> struct SequenceTraits : detail::Unspecialized {};
template <class T> struct SetTraits : detail::Unspecialized {};
template <class T> struct MapTraits : detail::Unspecialized {};
template <class T> struct OptionalTraits : detail::Unspecialized {};

/// A pointer that owns what it points at.
template <class T> struct PointerTraits : detail::Unspecialized {};

} // namespace reflgen
