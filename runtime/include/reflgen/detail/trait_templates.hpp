// The templates of <reflgen/traits.hpp>, without what only their users' specializations need.
#pragma once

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

/// As AdapterTraits, for a standard type. Any traits of the user's own come first.
template <class T> struct StandardAdapter : Unspecialized {};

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
